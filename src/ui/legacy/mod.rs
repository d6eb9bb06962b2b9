//! What the old screens draw with. It goes when they do.

pub mod animation;
pub mod scene;
pub mod view;
