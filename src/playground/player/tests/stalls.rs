use super::defaults::learns;
use super::{run, set_rate};
use crate::boards::images::{ImageSet, ImagesEdit, PadEdit};
use crate::boards::plane::{PlaneEdit, Ready};
use crate::boards::table::TableEdit;
use crate::boards::{BoardEdit, Tab};
use crate::document::{Activity, Control};
use crate::models::network::{Activation, Training};
use crate::playground::tests::{after, plane};
use crate::playground::{Command, Playground, Remedy, Stall};
use crate::table::SampleTable;

fn ready(ready: Ready, edits: impl IntoIterator<Item = Command>) -> Playground {
    after([plane(PlaneEdit::Ready(ready))].into_iter().chain(edits))
}

/// Within twenty seconds' worth of steps.
fn stalls(playground: &mut Playground) -> Option<Stall> {
    playground.watch();
    (0..200).find_map(|_| {
        playground.step(500).unwrap();
        playground.stall()
    })
}

fn all_images_with_equal_weights() -> Playground {
    let one_image = Command::Board(BoardEdit::Images(ImagesEdit::Ready(ImageSet::OneImage)));
    after([Command::Show(Tab::Images), one_image, Command::Pad(PadEdit::TrainAlone(false))])
}

fn at_rate(rate: f32) -> Playground {
    let mut playground = after([]);
    set_rate(&mut playground, rate);
    playground
}

#[test]
fn each_dead_end_is_named_and_its_first_move_gets_out_of_it() {
    let step = Command::SetActivation { layer: 0, activation: Activation::Step };
    let straight = Command::SetActivation { layer: 0, activation: Activation::Identity };
    let deep = vec![Command::AddLayer; 30];
    for (mut playground, cause, remedy) in [
        (all_images_with_equal_weights(), Stall::Twins, Remedy::Suggested),
        (ready(Ready::Rings, deep), Stall::Deep, Remedy::FewerLayers),
        (ready(Ready::Xor, [Command::RemoveLayer(0)]), Stall::Straight, Remedy::HiddenLayer),
        (ready(Ready::Xor, [Command::RemoveLayer(0), step]), Stall::Straight, Remedy::HiddenLayer),
        (ready(Ready::Circle, [straight]), Stall::Straight, Remedy::HiddenLayer),
        (ready(Ready::Circle, [Command::SetBias(false)]), Stall::NoBiases, Remedy::Biases),
        (
            ready(Ready::Xor, [Command::ResizeLayer { layer: 0, size: 1 }]),
            Stall::Plateau,
            Remedy::Suggested,
        ),
        (at_rate(0.0), Stall::SmallRate, Remedy::HigherRate),
        (at_rate(5.0), Stall::LargeRate, Remedy::LowerRate),
    ] {
        println!("{cause:?}");
        assert_eq!(stalls(&mut playground), Some(cause));
        assert_eq!(playground.remedies()[0], remedy);
        run(&mut playground, [Command::Remedy(remedy)]);
        assert!(learns(&mut playground));
    }
}

#[test]
fn a_rate_that_wrecks_a_trained_network_is_mended_without_losing_the_training() {
    let mut playground = ready(Ready::Spirals, [Command::Step(15_000)]);
    let right = |playground: &Playground| playground.scores()[0].unwrap().correct.unwrap();
    let (before, training) = (right(&playground), playground.trainer().training);
    run(&mut playground, [Command::SetTraining(Training { rate: 10.0, ..training })]);
    assert_eq!(stalls(&mut playground), Some(Stall::LargeRate));
    assert!(right(&playground) < before * 3 / 4);
    run(&mut playground, [Command::Remedy(Remedy::LowerRate)]);
    assert!(right(&playground) >= before && playground.trainer().training == training);
}

#[test]
fn the_diagnosis_depends_on_the_steps_alone_and_changes_nothing() {
    let [mut watched, mut left] = [(); 2].map(|()| ready(Ready::Xor, [Command::RemoveLayer(0)]));
    assert!(stalls(&mut watched).is_some() && !watched.remedies().is_empty());
    left.step(watched.status().step).unwrap();
    assert_eq!((left.save(), left.stall()), (watched.save(), watched.stall()));
}

#[test]
fn only_the_moves_that_the_activity_allows_are_offered() {
    for (locked, offered) in [
        (vec![], &[Remedy::Suggested, Remedy::NewWeights][..]),
        (vec![Control::Layers], &[Remedy::NewWeights]),
        (vec![Control::Restart], &[]),
    ] {
        let mut playground = all_images_with_equal_weights();
        let activity = Activity { locked, ..Activity::default() };
        run(&mut playground, [Command::SetActivity(Some(activity))]);
        assert_eq!(stalls(&mut playground), Some(Stall::Twins));
        assert_eq!(playground.remedies(), offered);
        let outcome = playground.apply(Command::Remedy(Remedy::Suggested), None);
        assert_eq!(outcome.is_ok(), offered.contains(&Remedy::Suggested));
    }
}

#[test]
fn a_problem_that_is_learnt_is_never_said_to_stall() {
    use SampleTable::*;
    let table = |sample| {
        let open = Command::Board(BoardEdit::Table(TableEdit::Sample(sample)));
        after([Command::Show(Tab::Table), open])
    };
    let planes = [Ready::Rings, Ready::Iris, Ready::Hills].map(|set| ready(set, []));
    let tables = [Iris, Flats, BiasedScreening, FairScreening].map(table);
    for (at, mut playground) in planes.into_iter().chain(tables).enumerate() {
        playground.watch();
        for _ in 0..4 {
            playground.step(8_200).unwrap();
            assert_eq!(playground.stall(), None, "problem {at}");
        }
    }
}
