mod drawing;
mod gradients;
