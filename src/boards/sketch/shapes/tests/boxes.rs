//! Rectangles and triangles in one stroke: up to three times as long as wide, leaning, with sides
//! that sag, and a start and an end that miss the corner.

use super::{Random, Spot, TestStrokes};

pub fn draw(count: usize, random: &mut Random) -> TestStrokes {
    let mut corners = match count {
        3 => vec![Spot(random.between(-1.0, 1.0), -1.0), Spot(-1.0, 1.0), Spot(1.0, 1.0)],
        _ => vec![Spot(-1.0, -1.0), Spot(-1.0, 1.0), Spot(1.0, 1.0), Spot(1.0, -1.0)],
    };
    let mut miss = |size: f64| Spot(random.normal(), random.normal()) * size;
    for corner in &mut corners {
        *corner = *corner + miss(0.08);
    }
    let (start, end) = (corners[0] + miss(0.12), corners[0] + miss(0.12));
    corners.push(corners[0]);
    let mut stroke = vec![start];
    for side in corners.windows(2) {
        let (along, sag) = (side[1] - side[0], random.between(-0.1, 0.5));
        stroke.extend((1..12).map(|step| {
            let share = f64::from(step) / 12.0;
            side[0] + along * share + Spot(along.1, -along.0) * (sag * share * (1.0 - share))
        }));
        stroke.push(side[1]);
    }
    stroke.pop();
    stroke.push(end);
    let (width, lean) = (random.between(1.0, 3.0), random.between(-0.3, 0.3));
    let (size, tilt) = (random.between(15.0, 60.0), random.between(-1.8, 1.8));
    let drawn = |Spot(x, y): Spot| (Spot(x * width + y * lean, y).turned(tilt) * size).rounded();
    vec![stroke.into_iter().map(drawn).collect()]
}
