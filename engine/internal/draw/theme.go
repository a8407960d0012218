package draw

// Role is a colour by what it is for. A theme gives each one its value, and a
// page can override any as --stepgrid-NAME.
type Role uint8

// The roles.
const (
	None Role = iota
	Paper
	Panel
	Graph // the faint lines of graph paper
	Border
	Ink
	Muted
	Accent
	AccentSoft
	AccentMid
	Good
	GoodSoft
	Bad
	BadSoft
	Warm
	WarmSoft
	Solid // walls, and other things in the way
	OnSolid
	OnHue // text on the seven hues
	Stone
	Cyan
	Yellow
	Green
	Red
	Blue
	Orange
	Purple
	Wood
	Timber
	Plaster
	Tile
	Glass
	Water
	Mark      // what an author points at
	Console   // the first of a console's sixteen, which follow in the order of Windows
	RoleCount = Console + 16
)

// Swatch is a role's public name and its two values, as 0xRRGGBB.
type Swatch struct {
	Name        string
	Light, Dark uint32
}

// The seven hues start from Okabe and Ito's colour-blind-safe set.
var swatches = [RoleCount]Swatch{
	None:       {"none", 0, 0},
	Paper:      {"paper", 0xfefdfb, 0x171a21},
	Panel:      {"panel", 0xf6f5f1, 0x1d212a},
	Graph:      {"graph", 0xe9ebef, 0x232833},
	Border:     {"border", 0xdadce2, 0x343b49},
	Ink:        {"ink", 0x1f2533, 0xe7eaf0},
	Muted:      {"muted", 0x5d6677, 0x9ba5b7},
	Accent:     {"accent", 0x2b59d9, 0x86a8ff},
	AccentSoft: {"accent-soft", 0xe1e9fd, 0x232f4f},
	AccentMid:  {"accent-mid", 0xadc2f8, 0x3a5294},
	Good:       {"good", 0x08764f, 0x4fd1a1},
	GoodSoft:   {"good-soft", 0xd8f2e6, 0x17392f},
	Bad:        {"bad", 0xbb3a14, 0xff9270},
	BadSoft:    {"bad-soft", 0xfce5dc, 0x44261f},
	Warm:       {"warm", 0xa86200, 0xf2b84b},
	WarmSoft:   {"warm-soft", 0xfcefd0, 0x3d3219},
	Solid:      {"solid", 0x394257, 0x5b667e},
	OnSolid:    {"on-solid", 0xffffff, 0xffffff},
	OnHue:      {"on-hue", 0x161b26, 0x161b26},
	Stone:      {"stone", 0xaeb4c0, 0x7f889a},
	Cyan:       {"cyan", 0x62bdec, 0x5cb8e8},
	Yellow:     {"yellow", 0xf0d94e, 0xe6d255},
	Green:      {"green", 0x35b98f, 0x38b890},
	Red:        {"red", 0xe9794a, 0xe67c50},
	Blue:       {"blue", 0x6590e6, 0x6c93e6},
	Orange:     {"orange", 0xf0ac33, 0xe8a83a},
	Purple:     {"purple", 0xd48fbb, 0xcf8cb8},
	Wood:       {"wood", 0xe2b982, 0xc49c68},
	Timber:     {"timber", 0xa06d42, 0x8f613b},
	Plaster:    {"plaster", 0xfaf1df, 0xd9d0bf},
	Tile:       {"tile", 0xd4765a, 0xbd684f},
	Glass:      {"glass", 0x8fd0f0, 0x7cc0e6},
	Water:      {"water", 0xcfe6f5, 0x22384f},
	Mark:       {"mark", 0xc2187a, 0xff8ac8},

	// A console looks the same on any page.
	Console: {"console-black", 0x0c0c0c, 0x0c0c0c},
	{"console-blue", 0x0037da, 0x0037da},
	{"console-green", 0x13a10e, 0x13a10e},
	{"console-cyan", 0x3a96dd, 0x3a96dd},
	{"console-red", 0xc50f1f, 0xc50f1f},
	{"console-magenta", 0x881798, 0x881798},
	{"console-yellow", 0xc19c00, 0xc19c00},
	{"console-white", 0xcccccc, 0xcccccc},
	{"console-grey", 0x767676, 0x767676},
	{"console-bright-blue", 0x3b78ff, 0x3b78ff},
	{"console-bright-green", 0x16c60c, 0x16c60c},
	{"console-bright-cyan", 0x61d6d6, 0x61d6d6},
	{"console-bright-red", 0xe74856, 0xe74856},
	{"console-bright-magenta", 0xb4009e, 0xb4009e},
	{"console-bright-yellow", 0xf9f1a5, 0xf9f1a5},
	{"console-bright-white", 0xf2f2f2, 0xf2f2f2},
}

// Swatch looks the role up.
func (r Role) Swatch() Swatch { return swatches[r] }
