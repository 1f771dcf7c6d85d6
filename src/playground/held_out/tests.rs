use crate::boards::images::{ImageSet, ImagesEdit, PadEdit};
use crate::boards::plane::{PlaneEdit, Ready, Sampling};
use crate::boards::{BoardEdit, Tab};
use crate::data::{Part, Shares};
use crate::playground::player::tests::run;
use crate::playground::tests::{after, plane};
use crate::playground::{Command, Playground};
use proptest::prelude::*;

fn images(edit: ImagesEdit) -> Command {
    Command::Board(BoardEdit::Images(edit))
}

fn image_set(set: ImageSet) -> Playground {
    after([Command::Show(Tab::Images), images(ImagesEdit::Ready(set))])
}

fn place(spot: u8, class: u8) -> Command {
    plane(PlaneEdit::Place { at: [f64::from(spot) / 10.0, 0.0], value: class.into() })
}

fn erase(spot: u8) -> Command {
    let at = [f64::from(spot) / 10.0, 0.0];
    plane(PlaneEdit::Erase { from: at, to: at, radius: 0.01 })
}

/// Each number is another picture.
fn add_image(picture: u8, class: u8) -> Vec<Command> {
    let paint = PadEdit::Paint { path: vec![[0, 0]], level: picture + 1 };
    [PadEdit::Clear, paint, PadEdit::Add(class)].map(Command::Pad).into()
}

fn inputs(playground: &Playground, part: Part) -> Vec<Vec<f64>> {
    let data = playground.data();
    data.parts.rows(part).iter().map(|&row| data.raw_inputs.row(row as usize).to_vec()).collect()
}

#[test]
fn deleting_and_drawing_again_keeps_a_class_in_its_shares() {
    let mut gallery = image_set(ImageSet::Own);
    let mut map = after([plane(PlaneEdit::Ready(Ready::Blank))]);
    for turn in 0..20 {
        if turn >= 5 {
            run(&mut gallery, [PadEdit::Take(0), PadEdit::Delete].map(Command::Pad));
            run(&mut map, [erase(turn - 5)]);
        }
        run(&mut gallery, add_image(turn, 0));
        run(&mut map, [place(turn, 0)]);
        if turn >= 4 {
            assert_eq!([&gallery, &map].map(|one| one.data().parts.counts()), [[4, 0, 1]; 2]);
        }
    }
}

#[test]
fn a_misread_test_digit_that_is_added_again_is_no_longer_a_test() {
    let mut playground = image_set(ImageSet::Handwritten);
    let test = playground.data().parts.rows(Part::Test).to_vec();
    run(&mut playground, [PadEdit::Take(test[0] as usize), PadEdit::Add(3)].map(Command::Pad));
    assert_eq!(playground.data().parts.rows(Part::Test), &test[1..]);
}

#[test]
fn an_image_that_trained_alone_is_not_held_out_afterwards() {
    let mut playground = image_set(ImageSet::Sixteen);
    run(&mut playground, [images(ImagesEdit::Shares(Shares { validation: 0.0, test: 0.5 }))]);
    let test = playground.data().parts.rows(Part::Test).to_vec();
    let pad = |edit| Command::Pad(edit);
    let take = |at: usize| pad(PadEdit::Take(test[at] as usize));
    run(&mut playground, [take(0), pad(PadEdit::TrainAlone(true)), Command::Step(5)]);
    assert_eq!(playground.gallery().parts.counts(), [16, 0, 0]);
    run(&mut playground, [take(1), Command::Step(5), pad(PadEdit::TrainAlone(false))]);
    assert_eq!(playground.data().parts.rows(Part::Test), &test[2..]);
    assert_eq!(playground.status().step, 10);
}

#[test]
fn a_point_steps_aside_from_a_held_out_example_of_the_paint() {
    let fill = plane(PlaneEdit::Fill { at: [0.0, 0.0], class: 0 });
    let mut playground = after([plane(PlaneEdit::Ready(Ready::Blank)), fill]);
    let test = inputs(&playground, Part::Test);
    run(&mut playground, [plane(PlaneEdit::Place { at: [test[0][0], test[0][1]], value: 0.0 })]);
    assert_eq!((playground.data().len(), inputs(&playground, Part::Test)), (211, test.clone()));
    assert!(!inputs(&playground, Part::Train).contains(&test[0]));
}

/// The same thing done on the plane and in the gallery, with few enough examples that they meet.
fn moves() -> impl Strategy<Value = [Vec<Command>; 2]> {
    let take = |row| Command::Pad(PadEdit::Take(row));
    prop_oneof![
        8 => (0u8..16, 0u8..2).prop_map(|(at, class)| [vec![place(at, class)], add_image(at, class)]),
        3 => (0u8..16).prop_map(move |at| {
            [vec![erase(at)], vec![take(at.into()), Command::Pad(PadEdit::Delete)]]
        }),
        3 => (0usize..12, 0u8..16, 0u8..2).prop_map(move |(point, to, class)| {
            let moved = plane(PlaneEdit::Move { point, to: [f64::from(to) / 10.0, 0.0] });
            let paint = PadEdit::Paint { path: vec![[0, 0]], level: to + 1 };
            let replace = [paint, PadEdit::Replace(class)].map(Command::Pad);
            [vec![moved], [take(point)].into_iter().chain(replace).collect()]
        }),
        1 => (0.3..0.9).prop_map(|test| {
            let shares = Shares { validation: 0.0, test };
            let sampling = PlaneEdit::Sampling(Sampling { shares, ..Sampling::default() });
            [vec![plane(sampling)], vec![images(ImagesEdit::Shares(shares))]]
        }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_learnt_is_held_out_and_every_class_trains(
        turns in prop::collection::vec(moves(), 40..60),
    ) {
        let mut gallery = image_set(ImageSet::Own);
        run(&mut gallery, [images(ImagesEdit::Side(5))]);
        let boards = [after([plane(PlaneEdit::Ready(Ready::Blank))]), gallery];
        for (board, mut playground) in boards.into_iter().enumerate() {
            let mut learnt = Vec::new();
            for turn in &turns {
                // A move on an example that is not there is refused.
                _ = turn[board].iter().try_for_each(|one| playground.apply(one.clone(), None));
                if playground.status().step == 0 {
                    learnt.clear();
                }
                if playground.apply(Command::Epoch, None).is_ok() {
                    learnt.extend(inputs(&playground, Part::Train));
                }
                playground = Playground::load(&playground.save()).unwrap();
                let (data, test) = (playground.data(), inputs(&playground, Part::Test));
                prop_assert!(test.iter().all(|example| !learnt.contains(example)));
                prop_assert!((0..data.len()).all(|row| data.class_counts()[data.class(row)] > 0));
            }
        }
    }
}
