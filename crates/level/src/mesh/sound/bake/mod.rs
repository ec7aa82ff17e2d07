//! Makes the sound graph, with no help from a designer.
//!
//! 1. `sites` lists the places where a node might be: above floors, off outer edges and in inner corners.
//! 2. `placing` keeps a site where it shortens a way between its neighbours, and `bridging` keeps
//!    pairs that open a passage too narrow for one alone. Both work with every gate shut, and then
//!    round each gate with that one open. In between, `thinning` takes out nodes where they are
//!    crowded, by their `traffic`.
//! 3. `linking` joins the nodes that see each other, where the graph has no way that is nearly as short.

mod bridging;
mod draft;
mod linking;
mod placing;
mod sites;
mod thinning;
mod traffic;

use alloc::vec::Vec;

use self::placing::Placer;
use super::SoundGraph;
use super::end::End;
use super::graph::Node;
use crate::MeshPlan;
use crate::mesh::BakeError;
use crate::mesh::gates::GateIndex;
use crate::mesh::ground::{ON_GROUND, SUNK};
use crate::mesh::point::{Point, units};
use crate::mesh::progress::{BakeStage, Reporter};
use crate::mesh::soup::Soup;

/// A link of the plan that sound can take.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Duct<End> {
    ends: [End; 2],
    loss: u32,
}

impl SoundGraph {
    pub(crate) fn new(
        soup: &Soup,
        mesh: &MeshPlan,
        reporter: &mut Reporter<'_>,
    ) -> Result<Self, BakeError> {
        let mut placer = Placer::new(soup, sites::along_edges(soup, reporter)?);
        let ducts = ducts(soup, mesh).into_iter().map(|Duct { ends, loss }| Duct::<Node> {
            ends: ends.map(|end| placer.add_probe(end)),
            loss,
        });
        let ducts: Vec<_> = ducts.collect();
        let probes = sites::above_floors(soup, reporter)?;
        let first = placer.draft.steps.len() as Node;
        for (done, &probe) in probes.iter().enumerate() {
            reporter.report_often(BakeStage::Floors, probes.len() + done, 2 * probes.len())?;
            placer.add_probe(probe);
        }
        placer.place_all(reporter)?;
        placer.thin(first..first + probes.len() as Node, reporter)?;
        for gate in 0..soup.gates.len() {
            reporter.report(BakeStage::Doors, gate, soup.gates.len())?;
            for leaf in &soup.gates[gate].leaves {
                placer.place_round(gate as GateIndex, leaf.bounds);
            }
        }
        linking::link(soup, placer.draft.without_links(), &ducts, reporter)
    }
}

/// In an order of their own, so that the plan's makes no difference.
fn ducts(soup: &Soup, mesh: &MeshPlan) -> Vec<Duct<Point>> {
    let end = |point| {
        let point = soup.frame.snap(point);
        let ground = soup.shut().highest_ground(point, [point.y - SUNK, point.y + ON_GROUND]);
        ground
            .map_or(point, |it| End::on_ground(soup, point.at_height(point.y.max(it.height))).point)
    };
    let ducts = mesh.links.iter().filter_map(|link| {
        Some(Duct { ends: [end(link.from), end(link.to)], loss: units(link.sound_loss?) as u32 })
    });
    let mut ducts: Vec<_> = ducts.collect();
    ducts.sort_unstable();
    ducts
}
