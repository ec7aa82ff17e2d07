// The shape of the JSON that src/feed.rs writes. Types only: this file is not in the page.

/** @typedef {[number, number, number]} Point Metres: x, y (up), z. */
/** @typedef {[number, number]} Span A first and a last tick. */
/** @typedef {Record<string, string>} Table Packed columns, by name. */
/** @typedef {Record<string, number>} Row */

/**
 * @typedef {object} Material
 * @property {string} name
 * @property {boolean} solid
 * @property {boolean} walkable
 * @property {boolean} opaque
 * @property {boolean} ladder
 * @property {number | null} height
 * @property {number} concealment
 * @property {number | null} soundLoss
 * @property {number} loudness
 */

/**
 * @typedef {object} LevelData
 * @property {string} view
 * @property {number} cell
 * @property {Point} origin
 * @property {number} columns
 * @property {number} rows
 * @property {{y: number, cells: string}[]} floors
 * @property {Material[]} materials
 * @property {{name: string, cells: Point[], open: [number, boolean][], locked: [number, boolean][]}[]} doors Cells are floor, column, row.
 * @property {Point[]} hidingPlaces
 * @property {{name: string, at: Point, on: [number, boolean][]}[]} lamps
 * @property {{name: string, from: Point, to: Point, walkable: boolean}[]} links
 * @property {{stops: Point[], isLoop: boolean}[]} patrols
 * @property {{name: string, broken: [number, boolean][]}[]} [pieces]
 * @property {MeshData} [mesh] With a mesh, floors are storeys, and cells are samples of their ground.
 */

/**
 * @typedef {object} MeshData
 * @property {Table} points
 * @property {Table} faces
 * @property {[material: number, door: number, piece: number][]} kinds
 * @property {StoreyData[]} storeys
 */

/**
 * @typedef {object} StoreyData
 * @property {number | null} base The height at which it begins.
 * @property {string} rises
 * @property {string} ground Which faces it has.
 * @property {Table} edges
 * @property {Table} walls
 * @property {Table} rings
 * @property {Table} corners
 */

/**
 * @typedef {object} Form What many cards have in common.
 * @property {string} outcome
 * @property {string} headline
 * @property {[label: string, pattern: string][]} steps
 * @property {number} drawn How many of a card's numbers come before those of its steps.
 */

/**
 * @typedef {object} Remark
 * @property {string} text
 * @property {string} detail
 * @property {string} place A file and a line.
 * @property {string} excerpt That line.
 * @property {number | null} tick
 * @property {number} actor
 */

/**
 * @typedef {object} ActorData
 * @property {string} name
 * @property {boolean} isNpc
 * @property {Record<string, Table | null>} tracks
 * @property {(Table | null)[]} evidence
 * @property {Table} cuts
 * @property {Table} cutCorners
 * @property {Table} cones
 * @property {Table} rims
 * @property {Table} searched
 * @property {Table} searching
 * @property {Table} cards
 * @property {string} cardNumbers
 */

/** @typedef {{first: Point, spacing: number, columns: number, detours: string}} FieldData */
/** @typedef {{tick: number, columns: number, fiftieths: string[]}} Light */
/** @typedef {{key: string, text: string, icon: string}} Caption */

/**
 * @typedef {object} Profile
 * @property {string} name
 * @property {boolean} hears
 * @property {number | null} fov
 * @property {[number, number] | null} pitch The middle of its cone, and its height, in degrees.
 * @property {number | null} proximity
 */

/**
 * @typedef {object} Overlay
 * @property {string} name
 * @property {string[]} classes
 * @property {{ticks: Span, floor: number, values: string}[]} cells
 * @property {{label: string, ticks: number[], points: Point[], hasFailed: boolean}[]} lines
 * @property {{label: string, at: Point, isBarrier: boolean}[]} marks
 */

/**
 * @typedef {object} Setup What does not change in a run, and what is said of it.
 * @property {string} title
 * @property {string} seed
 * @property {number} rate
 * @property {number} first Its first tick.
 * @property {number} expectations
 * @property {Remark[]} failures
 * @property {{isSuccess: boolean, headline: string, text: string} | null} verdict
 * @property {{heading: string, remarks: Remark[]}[]} sections
 * @property {Overlay[]} overlays
 * @property {string[]} states
 * @property {string[]} alerts
 * @property {string[]} senses
 * @property {string[]} stances
 * @property {number[]} stanceHeights
 * @property {number} cardTicks
 * @property {Profile[]} profiles
 * @property {LevelData} level
 */

/**
 * What has happened since the last update. Its tables and lists carry on from that one's.
 * @typedef {object} Update
 * @property {number} last The last tick so far.
 * @property {Span | null} detailed Of the whole run.
 * @property {{tick: number | null, isFault: boolean, text: string}[]} notes Of the whole run.
 * @property {ActorData[]} actors Everybody so far.
 * @property {Form[]} forms
 * @property {Caption[]} captions
 * @property {FieldData[][]} fields
 * @property {Table} cellChanges
 * @property {[list: "doors" | "lamps" | "pieces", index: number, key: string, tick: number, state: boolean][]} switches
 * @property {Light[]} light
 * @property {{lamp: number, place: Table | null, outlines: Table, rims: Table}[]} beams
 * @property {{id: string, place: Table | null}[]} objects
 * @property {{sentry: number, place: Table | null}[]} posts
 * @property {Table} noises
 * @property {Table} noiseTotals Of the last so many noises, which may be of earlier updates.
 * @property {Table} cues
 * @property {Table} soundings
 */

export {};
