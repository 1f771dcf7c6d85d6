mod drawing;
mod gradients;
mod orders;
