use crate::boards::images::{ImageSet, ImagesEdit, PadEdit};
use crate::boards::{BoardEdit, BoardKind, Tab};
use crate::data::pixels::{Copies, Drawing, Stroke};
use crate::data::{Part, class_of};
use crate::math::{Purpose, Random};
use crate::models::neighbours::{NearestNeighbours, NeighbourSettings, Survey};
use crate::models::network::{Blame, Link, Parameter, Training};
use crate::playground::{Command, Playground};

fn board(edit: ImagesEdit) -> Command {
    Command::Board(BoardEdit::Images(edit))
}

fn run(playground: &mut Playground, commands: impl IntoIterator<Item = Command>) {
    commands.into_iter().for_each(|command| playground.apply(command, None).unwrap());
}

fn open(set: ImageSet) -> Playground {
    let mut playground = Playground::first().unwrap();
    run(&mut playground, [Command::NewBoard(BoardKind::Images), board(ImagesEdit::Ready(set))]);
    playground
}

fn draw(playground: &mut Playground, strokes: &[Stroke]) {
    for stroke in strokes {
        let edits = [PadEdit::StartStroke(stroke[0]), PadEdit::ExtendStroke(stroke[1..].into())];
        run(playground, edits.map(Command::Pad));
    }
}

fn paint(x: u8, y: u8) -> Command {
    Command::Pad(PadEdit::Paint { path: vec![[x * 255, y * 255]], level: 255 })
}

fn answer(playground: &Playground) -> Vec<f32> {
    let inputs = playground.board().source().network_inputs(playground.query().unwrap());
    playground.network().trace(&inputs).pop().unwrap().outputs
}

fn correct(playground: &Playground, part: Part) -> (usize, usize) {
    let score = playground.scores()[part as usize].unwrap();
    (score.correct.unwrap(), score.count)
}

/// A cross, a ring or a triangle, shakily drawn at a random size and place.
fn symbol(class: u8, random: &mut Random) -> Vec<Stroke> {
    let outline: &[&[[f64; 2]]] = match class {
        0 => &[&[[0.0, 0.0], [1.0, 1.0]], &[[1.0, 0.0], [0.0, 1.0]]],
        1 => {
            &[&[[0.5, 0.0], [1.0, 0.3], [1.0, 0.7], [0.5, 1.0], [0.0, 0.7], [0.0, 0.3], [0.5, 0.0]]]
        }
        _ => &[&[[0.5, 0.0], [1.0, 1.0], [0.0, 1.0], [0.5, 0.0]]],
    };
    let size = random.between(40.0, 140.0);
    let corner = [(); 2].map(|()| random.between(15.0, 240.0 - size));
    let mut place = |point: &[f64; 2]| {
        [0, 1].map(|axis| (corner[axis] + size * (point[axis] + random.between(-0.1, 0.1))) as u8)
    };
    outline.iter().map(|stroke| stroke.iter().map(&mut place).collect()).collect()
}

fn with_symbols(each: u8, random: &mut Random) -> Playground {
    let mut playground = open(ImageSet::Own);
    for class in (0..3 * each).map(|turn| turn % 3) {
        draw(&mut playground, &symbol(class, random));
        run(&mut playground, [Command::Pad(PadEdit::Add(class))]);
    }
    playground
}

#[test]
fn one_drawn_image_gives_the_outputs_worked_out_in_numpy() {
    let expected = [
        (Blame::Exact, [[0.811856, 0.811856], [0.815938, 0.790213], [0.845455, 0.496708]]),
        (Blame::Shortcut, [[0.811856, 0.811856], [0.812734, 0.787067], [0.835964, 0.509086]]),
    ];
    for (blame, outputs) in expected {
        let mut playground = open(ImageSet::OneImage);
        let training = Command::SetTraining(Training { blame, ..playground.trainer().training });
        run(&mut playground, [training, Command::Pad(PadEdit::Clear), paint(1, 0), paint(1, 1)]);
        assert_eq!(playground.data().inputs.to_rows(), [[0.0, 1.0, 0.0, 1.0]]);
        assert_eq!(playground.data().targets.to_rows(), [[1.0, 0.0]]);
        for (steps, outputs) in [0, 1, 9].into_iter().zip(outputs) {
            run(&mut playground, [Command::Step(steps)]);
            let found = answer(&playground);
            assert!((0..2).all(|at| (found[at] - outputs[at]).abs() < 2e-6), "{found:?}");
        }
    }
}

#[test]
fn equal_weights_cannot_learn_all_sixteen_and_the_larger_network_can() {
    let mut small = open(ImageSet::OneImage);
    run(&mut small, [Command::Pad(PadEdit::TrainAlone(false)), Command::Step(48_000)]);
    assert!(matches!(correct(&small, Part::Train), (..=6, 16)));
    let mut large = open(ImageSet::Sixteen);
    run(&mut large, [Command::Step(48_000)]);
    assert_eq!(correct(&large, Part::Train), (16, 16));
}

#[test]
fn three_digits_are_learnt_in_300_steps() {
    let mut playground = open(ImageSet::ThreeDigits);
    assert_eq!(playground.data().raw_inputs.row(1)[6], 200.0 / 255.0);
    run(&mut playground, [Command::Pad(PadEdit::Take(0)), Command::Step(300)]);
    assert!((0.891..0.949).contains(&answer(&playground)[0]), "{:?}", answer(&playground));
}

#[test]
fn the_network_reads_held_out_digits_and_pen_strokes_from_another_data_set() {
    let mut playground = open(ImageSet::Handwritten);
    run(&mut playground, [Command::Step(2_000)]);
    let (right, count) = correct(&playground, Part::Test);
    let strokes: Vec<(usize, Stroke)> =
        serde_json::from_str(include_str!("../../../tests/fixtures/pen-digits.json")).unwrap();
    let mut recognised = 0;
    for (digit, stroke) in strokes {
        run(&mut playground, [Command::Pad(PadEdit::Clear)]);
        draw(&mut playground, &[stroke]);
        recognised += usize::from(class_of(&answer(&playground), 0.5) == digit);
    }
    println!("held out: {right} of {count}; pen strokes: {recognised} of 300");
    assert!(right * 100 >= count * 95 && recognised >= 245);
}

#[test]
fn varied_pictures_are_new_at_each_step_and_the_same_when_it_is_taken_again() {
    let mut playground = open(ImageSet::ThreeDigits);
    run(&mut playground, [board(ImagesEdit::Vary(true))]);
    let seen = |playground: &Playground| playground.next_step().unwrap().pass.input(0).to_vec();
    let mut all = Vec::new();
    for _ in 0..6 {
        let picture = seen(&playground);
        assert!(
            !all.contains(&picture)
                && (0..3).all(|row| playground.data().inputs.row(row) != picture)
        );
        assert_eq!(seen(&Playground::load(&playground.save()).unwrap()), picture);
        all.push(picture);
        run(&mut playground, [Command::Step(1)]);
    }
    assert_eq!(playground.data().len(), 3);
}

#[test]
fn both_models_name_new_symbols_drawn_anywhere() {
    let mut random = Random::new(1, Purpose::Examples, 0);
    let mut playground = with_symbols(4, &mut random);
    run(&mut playground, [Command::Step(1_000)]);
    let neighbours =
        NearestNeighbours::fit(playground.data(), NeighbourSettings::default()).unwrap();
    for class in (0..30).map(|turn| turn % 3) {
        run(&mut playground, [Command::Pad(PadEdit::Clear)]);
        draw(&mut playground, &symbol(class, &mut random));
        let nearest = neighbours.nearest(playground.query().unwrap(), 1).unwrap()[0];
        assert_eq!(playground.data().class(nearest.index as usize), usize::from(class));
        assert_eq!(class_of(&answer(&playground), 0.5), usize::from(class));
    }
}

#[test]
fn copies_train_and_leave_the_held_out_images_as_they_were() {
    let mut playground = with_symbols(5, &mut Random::new(2, Purpose::Examples, 0));
    let before = playground.data().clone();
    run(&mut playground, [board(ImagesEdit::Copies(Copies { count: 2, shift: 0.0, noise: 0.0 }))]);
    let after = playground.data();
    assert_eq!(after.parts.rows(Part::Test), [12, 13, 14]);
    assert_eq!(after.len(), 15 + 2 * 12);
    for copy in 15..after.len() {
        let original = after.parts.original(copy as u32) as usize;
        assert_eq!(before.parts.of(original), Part::Train);
        assert_eq!(after.inputs.row(copy), before.inputs.row(original));
        assert_eq!(after.class(copy), before.class(original));
    }
}

#[test]
fn leaving_an_image_out_leaves_its_copies_out() {
    // With one image a class, nothing else could give the right answer.
    let mut playground = open(ImageSet::ThreeDigits);
    run(&mut playground, [board(ImagesEdit::Copies(Copies { count: 4, ..Copies::default() }))]);
    let model = NearestNeighbours::fit(playground.data(), NeighbourSettings::default()).unwrap();
    let mut survey = Survey::new(&model, playground.data());
    survey.advance(&model, playground.data(), usize::MAX);
    assert_eq!(survey.curve(&model).scores, [0.0; 10]);
}

#[test]
fn editing_the_digits_moves_no_other_between_parts_and_saves_only_the_changes() {
    let mut playground = open(ImageSet::Handwritten);
    let (before, size) = (playground.data().clone(), playground.save().len());
    let edits = [PadEdit::Take(1), PadEdit::Replace(7), PadEdit::Take(0), PadEdit::Delete];
    run(&mut playground, edits.map(Command::Pad));
    draw(&mut playground, &[vec![[9, 9], [9, 99]]]);
    run(&mut playground, [Command::Pad(PadEdit::Add(1))]);
    let after = playground.data().clone();
    assert_eq!((after.len(), after.class(0), after.class(1796)), (1797, 7, 1));
    assert!((1..1797).all(|row| after.parts.of(row - 1) == before.parts.of(row)));
    assert!(playground.save().len() < size + 600);
    assert_eq!(Playground::load(&playground.save()).unwrap().data().inputs, after.inputs);

    run(&mut playground, [board(ImagesEdit::RemoveClass(7))]);
    assert_eq!(playground.data_summary().class_names[7], "8".into());
    assert_eq!(playground.data().len(), 1797 - 179 - 1);
    assert_eq!(playground.data().class(5), 7);
}

#[test]
fn drawing_is_undone_and_saved_but_never_rewound() {
    let mut playground = open(ImageSet::ThreeDigits);
    run(&mut playground, [Command::Step(20)]);
    let data_revision = playground.data_revision();
    run(&mut playground, [paint(0, 0), Command::Rewind(5)]);
    assert_eq!((playground.query().unwrap()[0], playground.data_revision()), (1.0, data_revision));
    assert_eq!(Playground::load(&playground.save()).unwrap().pad(), playground.pad());
    run(&mut playground, [Command::Pad(PadEdit::Add(2))]);
    assert_eq!((playground.data().len(), playground.query()), (4, None));
    run(&mut playground, [Command::Undo]);
    assert_eq!((playground.data().len(), playground.query().unwrap()[0]), (3, 1.0));
}

#[test]
fn a_change_of_grid_and_back_loses_nothing() {
    let mut playground = with_symbols(1, &mut Random::new(3, Purpose::Examples, 0));
    draw(&mut playground, &[vec![[9, 9], [9, 99]]]);
    let before = playground.data().clone();
    run(&mut playground, [board(ImagesEdit::Side(2))]);
    assert_eq!(playground.query().unwrap().len(), 4);
    run(&mut playground, [board(ImagesEdit::Side(16))]);
    assert_eq!(playground.data().inputs, before.inputs);
}

#[test]
fn a_query_from_elsewhere_goes_on_the_pad() {
    let mut playground = open(ImageSet::Handwritten);
    let known = playground.data().raw_inputs.row(42).to_vec();
    run(&mut playground, [Command::Query(Some(known.clone()))]);
    assert_eq!((playground.pad().source, playground.query()), (Some(42), Some(&known[..])));
    run(&mut playground, [Command::Query(Some(vec![1.0; 64]))]);
    assert_eq!((playground.pad().source, playground.query()), (None, Some(&[1.0; 64][..])));
}

#[test]
fn painting_weights_spares_cut_links_and_is_one_undo_entry() {
    let mut playground = open(ImageSet::OneImage);
    let parameter = Parameter { layer: 0, neuron: 2, input: Some(3) };
    run(&mut playground, [Command::SetLink { parameter, link: Link::Cut }]);
    let weights = |playground: &Playground| playground.network().layers()[0].weights()[2].clone();
    let paint = |neuron, path, value| Command::PaintWeights { neuron, path, value };
    playground.apply(paint(2, None, 2.0), Some(1)).unwrap();
    playground.apply(paint(2, Some(vec![[0, 0], [0, 255]]), -1.0), Some(1)).unwrap();
    assert_eq!(weights(&playground), [-1.0, 2.0, -1.0, 0.0]);
    assert!(playground.apply(paint(4, None, 1.0), Some(2)).is_err());
    run(&mut playground, [Command::Undo]);
    assert_eq!(weights(&playground), [0.5, 0.5, 0.5, 0.0]);
}

#[test]
fn the_distance_between_two_drawings_counts_their_pixel_differences() {
    let mut playground = open(ImageSet::Own);
    run(&mut playground, [board(ImagesEdit::Side(2)), paint(1, 0), paint(0, 1)]);
    run(&mut playground, [Command::Pad(PadEdit::Add(0)), paint(1, 0), paint(0, 1), paint(1, 1)]);
    let model =
        NearestNeighbours::fit(playground.data(), NeighbourSettings { k: 1, ..Default::default() });
    assert_eq!(model.unwrap().nearest(playground.query().unwrap(), 1).unwrap()[0].distance, 1.0);
}

#[test]
fn bad_edits_are_refused_and_change_nothing() {
    let mut playground = open(ImageSet::Handwritten);
    run(&mut playground, [board(ImagesEdit::Side(28))]);
    let line = Drawing { pixels: None, strokes: vec![vec![[0, 0], [9, 9]]] };
    let saved = playground.save();
    for (command, cause) in [
        (Command::Pad(PadEdit::Add(0)), "blank"),
        (Command::Pad(PadEdit::Delete), "no such image"),
        (Command::Pad(PadEdit::Take(usize::MAX)), "no such image"),
        (Command::Pad(PadEdit::Target(4)), "no such class"),
        (board(ImagesEdit::Add { drawing: line, label: 10 }), "no such class"),
        (board(ImagesEdit::Side(usize::MAX)), "grid must be"),
        (board(ImagesEdit::AddClass), "2 to 10 classes"),
        (board(ImagesEdit::RenameClass { class: 0, name: " ".into() }), "class name"),
        (board(ImagesEdit::Copies(Copies { count: 2, ..Copies::default() })), "at most 1 copies"),
    ] {
        let message = playground.apply(command, None).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
        assert_eq!(playground.save(), saved);
    }
    draw(&mut playground, &[vec![[1, 2]]]);
    let damaged = playground.save().replace("[[[1,2]]]", "[[]]");
    assert!(Playground::load(&damaged).is_err());
}

#[test]
fn a_drawing_is_on_display_after_a_reload_an_undo_and_a_change_of_board() {
    let mut playground = open(ImageSet::Own);
    let shown = |playground: &Playground| playground.inputs_on_display();
    draw(&mut playground, &[vec![[50, 50], [200, 200]]]);
    let drawn = shown(&playground);
    assert!(drawn.is_some());
    assert_eq!(shown(&Playground::load(&playground.save()).unwrap()), drawn);
    run(&mut playground, [Command::Pad(PadEdit::Clear), Command::Undo]);
    assert_eq!(shown(&playground), drawn);
    run(&mut playground, [Tab::Plane, Tab::Images].map(Command::Show));
    assert_eq!(shown(&playground), drawn);
}
