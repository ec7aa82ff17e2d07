//! In the editor: keeping warnings fresh, and packing tuning files into an exported game.

use std::cell::RefCell;
use std::collections::BTreeSet;

use godot::classes::notify::NodeNotification;
use godot::classes::{
    EditorExportPlugin, EditorInterface, EditorPlugin, IEditorExportPlugin, IEditorPlugin,
    PackedScene, ResourceSaver,
};
use godot::prelude::*;

use crate::registry;
use crate::resources::EarwitnessBake;
use crate::setup::{self, Problem};

/// Checking reads the whole level, so it waits for a pause in the editing.
const QUIET_SECONDS: f64 = 0.5;

thread_local! {
    static PROBLEMS: RefCell<Vec<Problem>> = RefCell::default();
}

/// What the last check of its world found wrong with a node.
pub(crate) fn problems_of(node: InstanceId) -> Vec<GString> {
    PROBLEMS.with_borrow(|all| {
        all.iter().filter(|it| it.0 == node).map(|it| GString::from(&it.1)).collect()
    })
}

/// Sees that a new bake is kept: in its own file, or with the scene when that is next saved.
pub(crate) fn note_bake(bake: &Gd<EarwitnessBake>) {
    if !bake.is_built_in() {
        ResourceSaver::singleton().save(bake);
    }
    EditorInterface::singleton().mark_scene_as_unsaved();
    registry::note_edit();
}

#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
struct EarwitnessEditorPlugin {
    exporter: Option<Gd<EarwitnessExportPlugin>>,
    revision: u64,
    /// Seconds since the last edit, unless that has been checked.
    quiet: Option<f64>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl EarwitnessEditorPlugin {
    #[func]
    fn note_edit() {
        registry::note_edit();
    }
}

#[godot_api]
impl IEditorPlugin for EarwitnessEditorPlugin {
    fn enter_tree(&mut self) {
        let exporter = EarwitnessExportPlugin::new_gd();
        self.base_mut().add_export_plugin(&exporter);
        self.exporter = Some(exporter);
        let note_edit = self.base().callable("note_edit");
        if let Some(mut history) = self.base().get_undo_redo() {
            history.connect("history_changed", &note_edit);
            history.connect("version_changed", &note_edit);
        }
    }

    fn exit_tree(&mut self) {
        if let Some(exporter) = self.exporter.take() {
            self.base_mut().remove_export_plugin(&exporter);
        }
    }

    fn on_notification(&mut self, what: NodeNotification) {
        // A tuning file is edited in another program.
        if what == NodeNotification::APPLICATION_FOCUS_IN {
            registry::note_edit();
        }
    }

    fn process(&mut self, delta: f64) {
        if self.revision != registry::revision() {
            self.revision = registry::revision();
            self.quiet = Some(0.0);
        }
        self.quiet = self.quiet.map(|seconds| seconds + delta);
        if self.quiet.take_if(|seconds| *seconds >= QUIET_SECONDS).is_some() {
            let _reentrant = self.base_mut();
            check_worlds();
        }
    }
}

fn check_worlds() {
    let worlds = registry::worlds();
    let found = worlds.iter().flat_map(|world| {
        let options = world.dyn_bind().options();
        setup::check(world, &options)
    });
    PROBLEMS.set(found.collect());
    let members = registry::members()
        .into_iter()
        .map(|member| member.1)
        .chain(registry::noise_makers())
        .map(DynGd::into_gd);
    members
        .chain(worlds.into_iter().map(DynGd::into_gd))
        .for_each(|mut node| node.update_configuration_warnings());
}

/// Godot exports only resources, and a tuning file is none.
#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorExportPlugin)]
struct EarwitnessExportPlugin {
    added: BTreeSet<String>,
    base: Base<EditorExportPlugin>,
}

#[godot_api]
impl IEditorExportPlugin for EarwitnessExportPlugin {
    fn get_name(&self) -> GString {
        "Earwitness".into()
    }

    fn export_begin(&mut self, _: PackedStringArray, _: bool, _: GString, _: u32) {
        self.added.clear();
    }

    fn export_file(&mut self, path: GString, kind: GString, _: PackedStringArray) {
        let scene = (kind == "PackedScene")
            .then(|| try_load::<PackedScene>(&path).ok()?.get_state())
            .flatten();
        let Some(scene) = scene else { return };
        let properties = (0..scene.get_node_count()).flat_map(|node| {
            (0..scene.get_node_property_count(node)).map(move |index| (node, index))
        });
        for (node, index) in properties
            .filter(|&(node, index)| scene.get_node_property_name(node, index) == "tuning_file")
        {
            for (path, content) in
                setup::files_read(&scene.get_node_property_value(node, index).to_string())
            {
                if self.added.insert(path.clone()) {
                    self.base_mut().add_file(&path, &content.into(), false);
                }
            }
        }
    }

    // Godot calls the rest only for a plugin that asks to change what is exported.

    fn customize_resource(&mut self, _: Gd<Resource>, _: GString) -> Option<Gd<Resource>> {
        None
    }

    fn customize_scene(&mut self, _: Gd<Node>, _: GString) -> Option<Gd<Node>> {
        None
    }

    fn get_customization_configuration_hash(&self) -> u64 {
        0
    }
}
