//! The calculation, in the embedding and in attention.

use super::*;
use crate::explain::{Detail, Line, Site};
use crate::playground::CalculationRequest;

const DETAIL: Detail = Detail { digits: 5, unfolded: false };

/// Works a line out again from the numbers that it prints.
#[track_caller]
fn assert_holds(line: &Line) {
    let exact = line.result.exact;
    let redone = line.as_printed().unwrap_or(exact);
    assert!((redone - exact).abs() <= 1e-4 + 2e-3 * exact.abs(), "{redone} {line:#?}");
}

#[test]
fn every_line_of_every_place_gives_the_number_of_the_real_step() {
    let small = r#"{"board": {"text": {"context": 3}}}, {"resizeLayer": {"layer": 0, "size": 4}},
        {"resizeLayer": {"layer": 1, "size": 5}}"#;
    for (layer, batch) in [(r#""pause""#, 3), (&ATTENTION.replace('4', "2"), 1), (ATTENTION, 4)] {
        let training =
            format!(r#"{{"setTraining": {{"batch": {batch}, "loss": "cross-entropy"}}}}"#);
        let set_up =
            format!(r#"{small}, {layer}, {training}, {{"step": 60}}, {{"choose": 3}}, "learn""#);
        let playground = own("abab\nbaac", &set_up);
        let network = playground.network();
        let cells = (0..2)
            .flat_map(|at| (0..network.layers()[at].size()).map(move |it| Site::Neuron(at, it)));
        let weights = network.parameters().filter(|at| at.layer < 2).map(Site::Parameter);
        for site in cells.chain(weights).filter(|site| site.is_in(network)) {
            for backward in [false, true] {
                let request = CalculationRequest {
                    site: Some(site),
                    layer: 0,
                    example: 0,
                    backward,
                    detail: DETAIL,
                };
                let lines = playground.calculation(request).unwrap().lines;
                assert!(!lines.is_empty(), "{site:?}");
                lines.iter().for_each(assert_holds);
            }
        }
    }
}

#[test]
fn the_arcs_and_the_strip_show_the_same_shares() {
    let playground = ready("sentences-en", &format!(r#"{ATTENTION}, {{"step": 50}}, "propagate""#));
    let shares = playground.text_diagram(5).unwrap().attention.unwrap().shares;
    for (head, shares) in shares.iter().enumerate() {
        let request = AttentionRequest { example: 5, head, position: 6, detail: DETAIL };
        let AttentionWorking { query, keys, lines, .. } =
            playground.attention_working(request).unwrap();
        let power =
            |key: &Vec<f32>| (query.iter().zip(key).map(|(q, k)| q * k).sum::<f32>() / 2.0).exp();
        let total: f32 = keys.iter().map(power).sum();
        assert!(
            keys.iter().zip(shares).all(|(key, share)| (power(key) / total - share).abs() < 1e-5)
        );
        assert_eq!(lines[4].result.exact, f64::from(shares[6]));
        lines.iter().for_each(assert_holds);
    }
}
