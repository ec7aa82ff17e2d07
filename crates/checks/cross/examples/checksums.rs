//! Prints this build's checksums.

fn main() {
    print!("{}", earwitness_cross::report());
}
