mod defaults;
mod halts;
mod stalls;

use crate::models::network::Training;
use crate::playground::{Command, Playground};

pub fn run(playground: &mut Playground, commands: impl IntoIterator<Item = Command>) {
    commands.into_iter().for_each(|command| playground.apply(command, None).unwrap());
}

fn set_rate(playground: &mut Playground, rate: f32) {
    let training = Training { rate, ..playground.trainer().training };
    run(playground, [Command::SetTraining(training)]);
}
