// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_rayon::RayonWorkers) { if let earwitness_rayon::RayonWorkers { .. } = it { } }
use earwitness_rayon::ThreadPoolBuildError as _;
fn _3() -> fn() -> earwitness_rayon::RayonWorkers { <earwitness_rayon::RayonWorkers>::global }
fn _4() -> fn(usize) -> Result<earwitness_rayon::RayonWorkers, earwitness_rayon::ThreadPoolBuildError> { <earwitness_rayon::RayonWorkers>::new }
fn _5(it: earwitness_rayon::RayonWorkers) -> impl Send + Sync + Unpin + earwitness::Workers + std::fmt::Debug { it }
