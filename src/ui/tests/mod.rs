//! The face on its own.
