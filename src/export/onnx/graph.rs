//! Builds a graph. Each method adds a constant or an operation, and returns the name of its value.

use super::messages::{
    AttributeProto, DOUBLE, FLOAT, GraphProto, INT64, NodeProto, STRING, TensorProto,
};

impl GraphProto {
    pub fn apply(&mut self, operator: &str, inputs: &[&str]) -> String {
        self.apply_with(operator, inputs, None)
    }

    pub fn apply_with(
        &mut self,
        operator: &str,
        inputs: &[&str],
        with: impl IntoIterator<Item = AttributeProto>,
    ) -> String {
        let output = format!("{}_{}", operator.to_lowercase(), self.node.len());
        self.node.push(NodeProto {
            input: inputs.iter().map(|&input| input.to_owned()).collect(),
            output: output.clone(),
            op_type: operator.to_owned(),
            attribute: with.into_iter().collect(),
        });
        output
    }

    /// An operation between `value` and a row of doubles.
    pub fn combine(&mut self, operator: &str, value: &str, with: &[f64]) -> String {
        let constant = self.doubles(with);
        self.apply(operator, &[value, &constant])
    }

    pub fn cast(&mut self, value: &str, to: i32) -> String {
        self.apply_with("Cast", &[value], Some(AttributeProto::integer("to", to)))
    }

    /// One column of a table, as a table.
    pub fn column(&mut self, table: &str, at: usize) -> String {
        let index = self.constant(INT64, &[1], (at as i64).to_le_bytes().to_vec());
        self.apply_with("Gather", &[table, &index], Some(AttributeProto::integer("axis", 1)))
    }

    /// Gives each example these dimensions.
    pub fn reshape(&mut self, value: &str, dims: &[usize]) -> String {
        let all = [-1].into_iter().chain(dims.iter().map(|&size| size as i64));
        let shape =
            self.constant(INT64, &[dims.len() + 1], all.flat_map(i64::to_le_bytes).collect());
        self.apply("Reshape", &[value, &shape])
    }

    pub fn transpose(&mut self, value: &str, order: &[usize]) -> String {
        self.apply_with("Transpose", &[value], Some(AttributeProto::integers("perm", order)))
    }

    pub fn side_by_side(&mut self, columns: &[String]) -> String {
        let columns: Vec<&str> = columns.iter().map(String::as_str).collect();
        self.apply_with("Concat", &columns, Some(AttributeProto::integer("axis", 1)))
    }

    /// `chosen` where `condition` holds, else `value`.
    pub fn replace(&mut self, value: &str, condition: &str, chosen: f64) -> String {
        let chosen = self.doubles(&[chosen]);
        self.apply("Where", &[condition, &chosen, value])
    }

    pub fn constant(&mut self, data_type: i32, dims: &[usize], raw_data: Vec<u8>) -> String {
        self.add(TensorProto { data_type, raw_data, ..TensorProto::default() }, dims)
    }

    pub fn floats(&mut self, dims: &[usize], values: &[f32]) -> String {
        self.constant(FLOAT, dims, values.iter().flat_map(|value| value.to_le_bytes()).collect())
    }

    pub fn doubles(&mut self, values: &[f64]) -> String {
        let bytes = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        self.constant(DOUBLE, &[values.len()], bytes)
    }

    pub fn texts(&mut self, texts: &[&str]) -> String {
        let string_data = texts.iter().map(|&text| text.to_owned()).collect();
        self.add(
            TensorProto { data_type: STRING, string_data, ..TensorProto::default() },
            &[texts.len()],
        )
    }

    fn add(&mut self, tensor: TensorProto, dims: &[usize]) -> String {
        let name = format!("constant_{}", self.initializer.len());
        let dims = dims.iter().map(|&size| size as i64).collect();
        self.initializer.push(TensorProto { name: name.clone(), dims, ..tensor });
        name
    }
}
