// Package aas holds the records of a bot navigation file (.aas), and reads and writes them.
//
// The file divides the space that a player's origin can occupy into areas, joins those by one-way
// links, and groups them into clusters for routing. Record 0 of the areas, settings, links, nodes,
// portals and clusters is a dummy.
package aas

import "strconv"

// What the engine's bot library can hold.
const (
	// MaxLinks bounds the links out of one area, and those into one.
	MaxLinks = 128
	// MaxDepth is the deepest tree that the engine is sure to walk without overflowing its stack.
	MaxDepth = 125
	// MaxTime, in hundredths of a second, is the longest route.
	MaxTime = 65535
	// MaxDoorModel is the highest model that an area's contents can name.
	MaxDoorModel = 255
)

// File is a whole navigation file.
type File struct {
	// Checksum is that of the level, as bsp.Checksum gives it. The engine refuses any other.
	Checksum uint32
	Boxes    []Box
	Vertices [][3]float32
	// Planes come in pairs of opposites.
	Planes []Plane
	// Bots play without the faces and their edges, so a file may leave them out.
	Edges     [][2]int32
	EdgeIndex []int32
	Faces     []Face
	FaceIndex []int32
	Areas     []Area
	// Settings has one record for each area.
	Settings    []Settings
	Links       []Link
	Nodes       []Node
	Portals     []Portal
	PortalIndex []int32
	Clusters    []Cluster
}

// Presence says in which postures a player fits.
type Presence int32

// The postures are bits.
const (
	Standing Presence = 2
	Crouched Presence = 4
)

// Box is the player's size in one posture.
type Box struct {
	Presence Presence
	Flags    int32
	Min, Max [3]float32
}

// Plane is the set of points p with Normal·p = Dist.
type Plane struct {
	Normal [3]float32
	Dist   float32
	// Type is the axis of the normal, or 3 plus the nearest axis.
	Type int32
}

// Face is a polygon between two areas.
type Face struct{ Plane, Flags, EdgeCount, FirstEdge, Front, Back int32 }

// Area is the shape of an area.
type Area struct {
	Number, FaceCount, FirstFace int32
	Min, Max, Center             [3]float32
}

// Contents says what fills an area. The top byte is the model of a door.
type Contents uint32

// The contents that steer bots.
const (
	Water         Contents = 1
	Lava          Contents = 2
	Slime         Contents = 4
	ClusterPortal Contents = 8
	Teleporter    Contents = 64
	JumpPad       Contents = 128
	DoNotEnter    Contents = 256
	// ViewPortal marks the areas through which team bots look for other routes.
	ViewPortal Contents = 512
	Mover      Contents = 1024

	// ModelShift moves a door's model to its place.
	ModelShift = 24
)

// Flags says how a bot gets about in an area.
type Flags int32

// An area with neither flag is open air.
const (
	Grounded Flags = 1
	Liquid   Flags = 4
)

// Settings is what routing knows of an area.
type Settings struct {
	Contents Contents
	Flags    Flags
	Presence Presence
	// Cluster is positive, or minus the area's portal, or 0 for an area that no route uses.
	// Number counts within the cluster, where the areas with links come first.
	Cluster, Number      int32
	LinkCount, FirstLink int32
}

// Travel is the way in which a bot follows a link.
type Travel int32

// The kinds of travel for which bots have code.
const (
	Walk       Travel = 2
	Crouch     Travel = 3
	Barrier    Travel = 4
	Jump       Travel = 5
	Ladder     Travel = 6
	Ledge      Travel = 7
	Swim       Travel = 8
	WaterJump  Travel = 9
	Teleport   Travel = 10
	Lift       Travel = 11
	RocketJump Travel = 12
	BFGJump    Travel = 13
	Grapple    Travel = 14
	Pad        Travel = 18
	Bobbing    Travel = 19
)

// Kind returns the travel without the bits that bar a team from it.
func (t Travel) Kind() Travel { return t & 0xffffff }

// Ordinary reports whether a bot may travel so without a weapon.
func (t Travel) Ordinary() bool {
	return t.Kind() >= Walk && t.Kind() <= Lift || t.Kind() == Pad || t.Kind() == Bobbing
}

func (t Travel) String() string {
	names := [...]string{
		Walk: "walk", Crouch: "crouch", Barrier: "barrier", Jump: "jump", Ladder: "ladder", Ledge: "ledge", Swim: "swim",
		WaterJump: "water jump", Teleport: "teleporter", Lift: "lift", RocketJump: "rocket jump", BFGJump: "BFG jump",
		Grapple: "grapple", Pad: "jump pad", Bobbing: "bobbing platform",
	}
	if kind := int(t.Kind()); kind < len(names) && names[kind] != "" {
		return names[kind]
	}
	return "type " + strconv.Itoa(int(t.Kind()))
}

// Link is a way out of an area. The engine calls it a reachability.
type Link struct {
	To int32
	// Face and Edge are read only for platforms, whose model and stops they hold.
	Face, Edge int32
	// Start and End are origins of a player.
	Start, End [3]float32
	Travel     Travel
	// Time is in hundredths of a second. It comes on top of the time to cross the areas.
	Time uint16
	_    uint16
}

// Node divides space by a plane. Node 1 is the root.
type Node struct {
	Plane int32
	// Children are the front and then the back: a node if positive, solid if 0, and otherwise minus an area.
	Children [2]int32
}

// Portal is an area that belongs to two clusters, with its number in each.
type Portal struct {
	Area              int32
	Clusters, Numbers [2]int32
}

// Cluster is a group of areas within which the engine caches routes.
type Cluster struct {
	// Linked counts those of the Areas that have links.
	Areas, Linked int32
	// The portals are a range of File.PortalIndex.
	PortalCount, FirstPortal int32
}

// AreaAt returns the area that holds a point, or 0 in solid. The file must be valid.
func (f *File) AreaAt(p [3]float32) int32 {
	at := int32(1)
	for at > 0 {
		node := &f.Nodes[at]
		n, dist := f.Planes[node.Plane].Normal, f.Planes[node.Plane].Dist
		at = node.Children[1]
		if float32(n[0]*p[0])+float32(n[1]*p[1])+float32(n[2]*p[2]) > dist {
			at = node.Children[0]
		}
	}
	return -at
}

// LinksOf returns the links out of an area.
func (f *File) LinksOf(area int32) []Link {
	s := &f.Settings[area]
	if area == 0 || s.LinkCount == 0 {
		return nil
	}
	return f.Links[s.FirstLink:][:s.LinkCount]
}
