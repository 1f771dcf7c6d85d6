//! Prints how Ardoise reads a file: `cargo run --example read_table -- FILE`.

use ardoise_engine::table::CsvWriter;
use reader::{ReadOptions, read};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of a table")?;
    let reading = read(&std::fs::read(path)?, &ReadOptions::default(), &|_| ());
    eprintln!("{}", serde_json::to_string(&reading.report)?);
    let table = reading.table.map_err(|error| error.to_string())?;
    let mut csv = CsvWriter::new(false);
    table.columns.iter().for_each(|column| csv.text(column.name.as_str()));
    csv.end_row();
    for row in 0..table.rows() {
        table.values(row).iter().for_each(|value| csv.value(value.as_ref()));
        csv.end_row();
    }
    print!("{}", csv.finish());
    Ok(())
}
