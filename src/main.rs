//! The `chonka` program.

fn main() {}
