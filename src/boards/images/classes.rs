//! The classes of pictures, whether they are drawn or photos.

use super::{ImagesError, require};
use crate::boards::{LONGEST_CLASS_NAME, MOST_CLASSES};
use crate::data::Name;

pub fn check_classes(classes: &[Name]) -> Result<(), ImagesError> {
    let has_enough = (2..=MOST_CLASSES).contains(&classes.len());
    require(has_enough, ImagesError::ImageClassCount { most: MOST_CLASSES })?;
    let mut lengths = classes.iter().map(|name| name.as_str().chars().count());
    let named = lengths.all(|length| (1..=LONGEST_CLASS_NAME).contains(&length));
    require(named, ImagesError::ImageClassName { most: LONGEST_CLASS_NAME })
}

pub fn rename_class(classes: &mut [Name], class: usize, name: &str) -> Result<(), ImagesError> {
    require(class < classes.len(), ImagesError::NoSuchImageClass)?;
    require(!Name::is_taken(classes, class, name.trim()), ImagesError::ImageClassTaken)?;
    classes[class] = name.trim().into();
    Ok(())
}
