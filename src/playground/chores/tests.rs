use crate::boards::images::{ImageSet, ImagesEdit};
use crate::boards::{BoardEdit, BoardKind};
use crate::data::Part;
use crate::explain::Novelty;
use crate::json::later::GAP;
use crate::map::{MapRequest, Picture};
use crate::playground::tests::after;
use crate::playground::trip::tests::wide;
use crate::playground::{Command, Playground};
use std::cell::Cell;
use std::rc::Rc;

/// Each slice seems to take long.
fn clock() -> f64 {
    thread_local!(static TIME: Cell<f64> = const { Cell::new(0.0) });
    TIME.replace(TIME.get() + 5.0)
}

fn map(playground: &mut Playground) -> Option<Rc<Picture>> {
    playground.in_slices(async |it| {
        let request = MapRequest { width: 40, height: 40, dark: false, hurry: None };
        let board: &crate::boards::plane::PlaneBoard = it.board().get().unwrap();
        it.map(crate::models::Model::Network, &board.cut(), request, &clock).await.unwrap()
    })
}

fn glance(playground: &mut Playground) -> (Option<Rc<Picture>>, bool) {
    playground.glance("map", clock, map)
}

fn finish(playground: &mut Playground) {
    while playground.do_chores(&clock, 20.0) {}
}

#[test]
fn what_a_glance_goes_without_is_there_after_the_chores_as_if_waited_for() {
    let large = || {
        let mut playground = wide(1);
        playground.apply(Command::ResizeLayer { layer: 0, size: 1024 }, None).unwrap();
        playground
    };
    let mut playground = large();
    let scores = |it: &mut Playground| it.glance("scores", clock, |it| it.scores_so_far());
    assert_eq!(glance(&mut playground), (None, true));
    assert_eq!(scores(&mut playground), ([None; 3], true));
    finish(&mut playground);
    assert_eq!(glance(&mut playground), (map(&mut large()), false));
    assert_eq!(scores(&mut playground), (large().scores_so_far(), false));
}

#[test]
fn a_first_odd_input_is_named_after_the_chores_and_a_usual_one_needs_none() {
    let digits = BoardEdit::Images(ImagesEdit::Ready(ImageSet::Handwritten));
    let mut playground = after([Command::NewBoard(BoardKind::Images), Command::Board(digits)]);
    let novelty = |it: &mut Playground, example| {
        it.glance("unlike", clock, |it| it.unlike(example).map(|unlike| unlike.novelty))
    };
    let usual = Some(playground.data().parts.rows(Part::Train)[0] as usize);
    assert_eq!(playground.unlike(usual), None);
    assert_eq!(novelty(&mut playground, usual), (None, false));

    let stripes = (0..64).map(|pixel| f64::from(pixel % 2)).collect();
    playground.apply(Command::Query(Some(stripes)), None).unwrap();
    assert_eq!(novelty(&mut playground, None), (None, true));
    finish(&mut playground);
    assert_eq!(novelty(&mut playground, None), (Some(Novelty::Far), false));
}

#[test]
fn an_answer_lags_only_while_the_network_trains_and_never_outlives_an_edit() {
    let mut playground = wide(1);
    glance(&mut playground);
    finish(&mut playground);
    let first = glance(&mut playground);
    playground.apply(Command::Play, None).unwrap();
    playground.step(5).unwrap();
    assert_eq!(glance(&mut playground), first);

    playground.step(5).unwrap();
    playground.apply(Command::Pause, None).unwrap();
    assert_eq!(glance(&mut playground), (None, true));
    finish(&mut playground);
    assert_eq!(glance(&mut playground), (map(&mut playground), false));

    playground.apply(Command::Play, None).unwrap();
    playground.apply(Command::SetBias(false), None).unwrap();
    assert_eq!(glance(&mut playground), (None, true));
}

#[test]
fn a_document_saved_in_slices_is_the_one_that_there_was_at_the_first() {
    let mut playground = wide(1);
    playground.step(1).unwrap();
    let whole = playground.save();
    let with_gaps: String = playground.saved_pieces_with_gaps().into_iter().flatten().collect();
    assert!(with_gaps.len() < whole.len() / 2);
    playground.step(1).unwrap();
    let slices = std::iter::repeat_with(|| playground.more_of_saved_pieces());
    let lists: String = slices.take_while(|slice| !slice.is_empty()).collect();
    let filled = with_gaps.split(GAP).zip(lists.split(GAP)).flat_map(<[_; 2]>::from);
    assert!(filled.collect::<String>() == whole);
}
