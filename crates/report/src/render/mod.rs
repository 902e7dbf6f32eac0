//! One file a format.

pub mod html;
pub mod junit;
pub mod markdown;
