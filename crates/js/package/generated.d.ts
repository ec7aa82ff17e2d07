// Generated from the Rust by `just accept`. Do not edit.

import type { Actor, Cell, CommandName, Id, Point, PointLike } from "./types.js";

export type Alert =
  | "free"
  | "disturbed"
  | "light_alert"
  | "alert"
  | "uber_alert"
  | "danger";

export type Category =
  | "other"
  | "footstep"
  | "landing"
  | "roll"
  | "weapon"
  | "collision"
  | "voice"
  | "interactable";

export type Contact =
  | "none"
  | "partial"
  | "full";

export type Decision =
  | "open_door"
  | "shut_door"
  | "locked_out"
  | "give_way"
  | "challenge"
  | "turn_on_attacker"
  | "switch_target"
  | "divert"
  | "answer"
  | "hold_back"
  | "keep_post"
  | "stand_down"
  | "check_hiding_place"
  | "tell_guard"
  | "keep_quiet";

export type Filing =
  | "believed"
  | "combined"
  | "replaced"
  | "kept_behind"
  | "dropped"
  | "known";

export type Forgetting =
  | "expired"
  | "searched"
  | "displaced"
  | "commanded"
  | "friendly";

export type Giveaway =
  | "close"
  | "running"
  | "sneaking"
  | "carrying"
  | "violence"
  | "noise"
  | "put_on"
  | "known"
  | "never_fooled"
  | "wrong_side";

export type Icon =
  | "noise"
  | "masking"
  | "heard"
  | "glimpsed"
  | "spotted"
  | "lost_sight"
  | "registered"
  | "forgot"
  | "alert"
  | "idle"
  | "noticed"
  | "investigating"
  | "locked"
  | "attacking"
  | "searching"
  | "cleared"
  | "returning"
  | "hit"
  | "countered"
  | "watching"
  | "pursuing"
  | "covering"
  | "fleeing"
  | "fetching"
  | "decided"
  | "found"
  | "unmasked"
  | "pan";

export type PanMotion =
  | "resting"
  | "sweeping"
  | "holding"
  | "following";

export type Rejection =
  | "unknown_actor"
  | "duplicate_actor"
  | "unknown_sound"
  | "unknown_profile"
  | "unknown_stance"
  | "unknown_equipment"
  | "unknown_material"
  | "unknown_door"
  | "unknown_lamp"
  | "unknown_patrol"
  | "unknown_cell"
  | "unknown_noise"
  | "unknown_object"
  | "no_mind"
  | "no_evidence"
  | "no_charges"
  | "no_origin"
  | "coordinate_limit"
  | "out_of_range"
  | "loudness_limit"
  | "actor_limit"
  | "noise_limit"
  | "object_limit"
  | "equipment_limit"
  | "footstep_limit"
  | "waiting_limit"
  | "tick_limit"
  | "locked"
  | "unknown_hiding_place"
  | "key_limit"
  | "cannot_carry"
  | "unknown_piece"
  | "sight_limit"
  | "event_limit"
  | "mark_limit";

export type Relation =
  | "hostile"
  | "neutral"
  | "allied";

export type Role =
  | "body"
  | "facing"
  | "cone"
  | "proximity"
  | "belief"
  | "evidence"
  | "wind_up"
  | "strike"
  | "searched"
  | "search_target"
  | "noise"
  | "masking"
  | "object"
  | "blind_spot"
  | "beam"
  | "empty_post"
  | "leash";

export type Sense =
  | "hearing"
  | "sight"
  | "proximity"
  | "damage"
  | "out_of_place"
  | "alarm"
  | "trigger"
  | "takedown"
  | "body"
  | "empty_post"
  | "lamp_out"
  | "beam";

export type State =
  | "idle"
  | "noticed"
  | "investigating"
  | "locked"
  | "attacking"
  | "searching"
  | "cleared"
  | "returning"
  | "watching"
  | "pursuing"
  | "covering"
  | "fleeing"
  | "fetching";

export type Tier =
  | "unseen"
  | "glimpsed"
  | "spotted"
  | "instant";

/** The arguments of each command. */
export interface Commands {
  spawn: {
    actor: Actor;
    at: PointLike;
    facing?: PointLike | null;
    profile?: string | null;
    faction?: string | null;
    squad?: string | null;
    radius?: number | null;
    stance?: string | null;
    equipment?: readonly string[] | null;
    footstep?: string | null;
    stride?: number | null;
    charges?: number | null;
    patrol?: string | null;
    keys?: readonly string[] | null;
    disguise?: string | null;
    lamp?: string | null;
  };
  pose: {
    actor: Actor;
    at: PointLike;
    facing?: PointLike | null;
    speed?: number | null;
    on_ground?: boolean | null;
    surface?: string | null;
    light?: number | null;
    concealment?: number | null;
  };
  emit: {
    sound: string;
    owner?: Actor | null;
    origin?: PointLike | null;
    end?: PointLike | null;
    real?: PointLike | null;
    scale?: number | null;
    surface?: string | null;
    cost?: number | null;
  };
  damage: {
    target: Actor;
    attacker?: Actor | null;
    from?: PointLike | null;
  };
  trigger: {
    actor: Actor;
    point: PointLike;
    alert?: Alert | null;
    confidence?: number | null;
    uncertainty?: number | null;
  };
  remove: {
    actor: Actor;
  };
  teleport: {
    actor: Actor;
    to: PointLike;
  };
  set_stance: {
    actor: Actor;
    stance: string;
  };
  set_equipment: {
    actor: Actor;
    equipment: readonly string[];
  };
  set_faction: {
    actor: Actor;
    faction: string;
  };
  set_squad: {
    actor: Actor;
    squad?: string | null;
  };
  set_profile: {
    actor: Actor;
    profile?: string | null;
  };
  set_senses: {
    actor: Actor;
    on: boolean;
  };
  set_patrol: {
    actor: Actor;
    patrol?: string | null;
  };
  set_charges: {
    actor: Actor;
    charges: number;
  };
  stop_noise: {
    noise: number;
  };
  stop_sound: {
    sound: string;
    owner?: Actor | null;
  };
  set_alert: {
    actor: Actor;
    alert: Alert;
  };
  forget: {
    actor: Actor;
    piece: number;
  };
  forget_all: {
    actor: Actor;
  };
  searched: {
    actor: Actor;
  };
  out_of_place: {
    object: string | Id;
    at: PointLike;
  };
  in_place: {
    object: string | Id;
  };
  set_door: {
    door: string;
    open: boolean;
  };
  set_lamp: {
    lamp: string;
    on: boolean;
  };
  set_cell: {
    cell: readonly number[];
    material: string;
  };
  set_footsteps: {
    actor: Actor;
    footstep?: string | null;
    stride?: number | null;
  };
  set_lock: {
    door: string;
    locked: boolean;
  };
  set_keys: {
    actor: Actor;
    keys: readonly string[];
  };
  use_door: {
    actor: Actor;
    door: string;
    open: boolean;
  };
  hide: {
    actor: Actor;
    place?: string | null;
  };
  alarm: {
    alert?: Alert | null;
    seconds?: number | null;
    faction?: string | null;
    squad?: string | null;
    origin?: PointLike | null;
    radius?: number | null;
    point?: PointLike | null;
  };
  out_of_place_as: {
    object: string | Id;
    at: PointLike;
    alert: Alert;
  };
  move_lamp: {
    lamp: string;
    to?: PointLike | null;
    facing?: PointLike | null;
  };
  carry: {
    lamp?: string | null;
    object?: string | Id | null;
    body?: Actor | null;
    carrier?: Actor | null;
  };
  set_disguise: {
    actor: Actor;
    disguise?: string | null;
  };
  set_broken: {
    piece: string;
    broken: boolean;
  };
}

/** The fields of each kind of event. */
export interface Events {
  /** A noise began. */
  noise: {
    /** Its id, which fits in 53 bits. */
    id: number;
    /** Its sound. */
    sound: string;
    /** The sound's category. */
    category: Category;
    /** Who made it, if anybody. */
    owner: string | null;
    /** Where it sounds. */
    origin: Point;
    /** Its power at the origin. */
    loudness: number;
    /** Metres that it carries for an average ear. */
    radius: number;
    /** The surface under the origin. */
    material: string;
    /** Seconds for which it sounds. */
    lifetime: number;
    /** The far end of its segment, if it has one. */
    end: Point | null;
    /** Where the threat was. */
    real: Point;
    /** The charges that it spent. */
    cost: number;
  };
  /** An NPC heard a noise. */
  heard: {
    /** The listener. */
    actor: string;
    /** The noise's id. */
    noise: number;
    /** Its sound. */
    sound: string;
    /** Metres that it came, with the loss of what it crossed. */
    distance: number;
    /** What was left of its loudness. */
    power: number;
    /** The power of the loudest noise that masks. */
    masking: number;
    /** The level that it reached. */
    alert: Alert;
    /** Its origin, blurred. */
    point: Point;
    /** Metres by which that may be out. */
    uncertainty: number;
    /** The least margin at which it would be heard. */
    threshold: number;
    /** The way that it came from, of length 1. */
    direction: Point;
  };
  /** A meter is half full. */
  glimpsed: {
    /** The watcher. */
    actor: string;
    /** Whom it saw. */
    target: string;
    /** Where. */
    point: Point;
  };
  /** A meter is full. */
  spotted: {
    /** The watcher. */
    actor: string;
    /** Whom it saw. */
    target: string;
    /** Where. */
    point: Point;
  };
  /** A look at a spotted target failed. */
  lost_sight: {
    /** The watcher. */
    actor: string;
    /** Whom it lost. */
    target: string;
    /** Where it last saw them. */
    point: Point;
  };
  /** Evidence entered a memory. */
  registered: {
    /** Whose. */
    actor: string;
    /** How it was come by. */
    sense: Sense;
    /** The new evidence's own point, before it is combined with any other. */
    point: Point;
    /** Its own confidence. */
    confidence: number;
    /** The level that it reached. */
    alert: Alert;
    /** What the memory did with it. */
    filing: Filing;
    /** Whether it came from an ally. */
    second_hand: boolean;
  };
  /** Evidence left a memory. */
  forgot: {
    /** Whose. */
    actor: string;
    /** Why. */
    reason: Forgetting;
  };
  /** An alert level changed. */
  alert: {
    /** Whose. */
    actor: string;
    /** The new level. */
    alert: Alert;
  };
  /** A hunter entered a state. */
  state: {
    /** The hunter. */
    actor: string;
    /** The new state. */
    state: State;
  };
  /** An attack began. */
  attack: {
    /** The hunter. */
    actor: string;
    /** The point that it strikes. */
    point: Point;
    /** The radius of its circle. */
    radius: number;
    /** Where a charge starts. */
    start: Point | null;
  };
  /** An attack touched a body. */
  hit: {
    /** Who struck. */
    actor: string;
    /** Who was hit. */
    target: string;
  };
  /** A hunter took damage in its counter window. */
  countered: {
    /** Who struck, if anybody. */
    actor: string | null;
    /** The hunter. */
    target: string;
  };
  /** An actor took damage. */
  damaged: {
    /** Who struck, if anybody. */
    actor: string | null;
    /** Who was hurt. */
    target: string;
  };
  /** A command changed nothing, or a limit was reached. */
  rejected: {
    /** Why. */
    reason: Rejection;
    /** Whom it was about, if anybody. */
    actor: string | null;
    /** The kind of command, unless the world met a limit in its own work. */
    command: CommandName | null;
  };
  /** An actor was added. */
  spawned: {
    /** Who. */
    actor: string;
    /** Where. */
    point: Point;
    /** Its profile, if any. */
    profile: string | null;
  };
  /** An actor was removed. */
  removed: {
    /** Who. */
    actor: string;
  };
  /** An actor switched profile. */
  profile: {
    /** Who. */
    actor: string;
    /** The new profile, if any. */
    profile: string | null;
  };
  /** A noise was stopped early. */
  stopped: {
    /** The noise's id. */
    noise: number;
    /** Its sound. */
    sound: string;
  };
  /** A door opened or closed. */
  door: {
    /** The door. */
    door: string;
    /** Whether it is open now. */
    open: boolean;
    /** Who opened or closed it. With nobody, the line leaves it out. */
    actor: string | null;
  };
  /** A lamp was switched. */
  lamp: {
    /** The lamp. */
    lamp: string;
    /** Whether it is lit now. */
    on: boolean;
  };
  /** A cell's material was set. */
  cell: {
    /** The cell, as [column, row, floor]. */
    cell: Cell;
    /** Its new material. */
    material: string;
  };
  /** A door was locked or unlocked. */
  lock: {
    /** The door. */
    door: string;
    /** Whether it is locked now. */
    locked: boolean;
  };
  /** An NPC made a choice. */
  decided: {
    /** Who. */
    actor: string;
    /** What it chose. */
    decision: Decision;
    /** The place that it is about. */
    point: Point;
    /** The door that it is about, if any. */
    door: string | null;
  };
  /** An actor got into a hiding place, or left one. */
  hiding: {
    /** Who. */
    actor: string;
    /** The hiding place. */
    place: string;
    /** Whether it is inside now. */
    inside: boolean;
  };
  /** A searcher found somebody in a hiding place. */
  found: {
    /** The searcher. */
    actor: string;
    /** Who was hiding. */
    target: string;
    /** The hiding place. */
    place: string;
  };
  /** The level below which an NPC does not calm down changed. */
  alert_floor: {
    /** Whose. */
    actor: string;
    /** The new floor, or `free`. */
    alert: Alert;
  };
  /** An NPC saw a takedown, a body, an empty post, a lamp go out or an enemy's beam. */
  discovered: {
    /** Who. */
    actor: string;
    /** Which of those. */
    sense: Sense;
    /** Where. */
    point: Point;
    /** The ally who fell or is missing, if any. */
    target: string | null;
    /** The lamp, if any. */
    lamp: string | null;
  };
  /** An NPC saw through a disguise. */
  unmasked: {
    /** The watcher. */
    actor: string;
    /** The wearer. */
    target: string;
    /** Where the wearer was. */
    point: Point;
    /** What gave it away. */
    giveaway: Giveaway;
  };
  /** An actor picked something up, or let go of it. */
  carrying: {
    /** The carrier. */
    actor: string;
    /** The lamp, if it is one. */
    lamp: string | null;
    /** The body, if it is one. With neither, it is an object. */
    body: string | null;
    /** Whether it holds it now. */
    held: boolean;
  };
  /** A watcher that pans began to do something else. */
  pan: {
    /** Who. */
    actor: string;
    /** What it does now. */
    motion: PanMotion;
  };
  /** A piece of a mesh was broken or restored. */
  piece: {
    /** The piece. */
    piece: string;
    /** Whether it is broken now. */
    broken: boolean;
  };
}
