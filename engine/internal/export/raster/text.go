package raster

import (
	_ "embed" // the fonts
	"image"
	"maps"
	"math"
	"slices"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// fonts/subset.py says what each holds, and fonts/LICENSE.txt whose they are.
var (
	//go:embed fonts/sans.otf
	sans []byte
	//go:embed fonts/sans-bold.otf
	sansBold []byte
	//go:embed fonts/mono.ttf
	mono []byte
	//go:embed fonts/mono-bold.ttf
	monoBold []byte
)

var (
	faces     [(draw.Mono | draw.Bold) + 1]*sfnt.Font
	facesRead sync.Once
)

func readFaces() {
	for style, file := range [...][]byte{sans, draw.Bold: sansBold, draw.Mono: mono, draw.Mono | draw.Bold: monoBold} {
		face, err := sfnt.Parse(file)
		if err != nil {
			panic("raster: a font in this program is damaged: " + err.Error())
		}
		faces[style] = face
	}
}

type letter struct {
	r     rune
	style draw.Font
}

type glyph struct {
	face    *sfnt.Font
	index   sfnt.GlyphIndex
	advance float64 // in ems
}

func (g glyph) lacking() bool { return g.face != nil && g.index == 0 }

// A placedGlyph is a glyph as it falls on pixels.
type placedGlyph struct {
	glyph
	size     fixed.Int26_6
	shift    float64 // to the right, within a pixel
	cos, sin float64
}

type typesetter struct {
	buffer sfnt.Buffer
	glyphs map[letter]glyph
	masks  map[placedGlyph]*image.Alpha

	fallbackCache map[fallbackText]fallbackImage
	lacking       map[rune]bool
}

// glyph takes a letter from the nearest face that has it. One that none has is drawn as a box.
func (t *typesetter) glyph(r rune, style draw.Font) glyph {
	if unicode.IsSpace(r) || unicode.IsControl(r) {
		r = ' '
	}
	g, known := t.glyphs[letter{r, style}]
	if known {
		return g
	}
	facesRead.Do(readFaces)
	for _, nearest := range [...]draw.Font{style, style &^ draw.Mono, 0, draw.Mono} {
		g.face = faces[nearest]
		g.index, _ = g.face.GlyphIndex(&t.buffer, r)
		if g.index != 0 {
			break
		}
	}
	const em = 1000 << 6
	advance, _ := g.face.GlyphAdvance(&t.buffer, g.index, em, font.HintingNone) // fails only for an index that the face lacks
	g.advance = float64(advance) / em
	if unicode.In(r, unicode.Cf, unicode.Mn) {
		g = glyph{}
	}
	if t.glyphs == nil {
		t.glyphs = map[letter]glyph{}
		t.fallbackCache = map[fallbackText]fallbackImage{}
		t.lacking = map[rune]bool{}
	}
	t.glyphs[letter{r, style}] = g
	return g
}

// composed joins the letters of Hangul syllables that are spelt out, as macOS does in file names.
func composed(s string) (letters []rune) {
	const initial, vowel, final, vowels, finals = 0x1100, 0x1161, 0x11a7, 21, 28
	var last rune
	for _, r := range s {
		switch {
		case last >= initial && last <= 0x1112 && r >= vowel && r < vowel+vowels:
			letters[len(letters)-1] = '가' + ((last-initial)*vowels+r-vowel)*finals
		case last >= '가' && last <= '힣' && (last-'가')%finals == 0 && r > final && r < final+finals:
			letters[len(letters)-1] += r - final
		default:
			letters = append(letters, r)
		}
		last = letters[len(letters)-1]
	}
	return letters
}

// Width is the real width of a line of text, which draw.Type.Width only estimates.
func (p *Painter) Width(s string, t draw.Type) (width float64) {
	for _, piece := range p.pieces(s, t.Font) {
		width += piece.advance * t.Size
	}
	return width
}

// Lacking lists the letters met so far that neither a face nor the Fallback has, in the order of their codes.
func (p *Painter) Lacking() []rune { return slices.Sorted(maps.Keys(p.lacking)) }

func (p *Painter) text(op draw.Op) {
	const baselineBelowMiddle, shifts = 0.35, 4 // as in the other painters; and positions within a pixel
	t := op.Type()
	x := op.Origin().X - p.Width(op.Text, t)*float64(t.Align)/2
	y := op.Origin().Y + t.Size*baselineBelowMiddle
	k := p.ink(op.Paint.Fill, op.Paint)
	size := t.Size * p.place.scale
	reach := p.clip.Inset(-2 * round(size))
	for _, piece := range p.pieces(op.Text, t.Font) {
		at := p.place.apply(x, y)
		x += piece.advance * t.Size
		whole := math.Floor(at.X)
		origin := image.Pt(int(whole), round(at.Y))
		if piece.fallback != "" {
			p.paste(fallbackText{piece.fallback, size, t.Font&draw.Bold != 0, k.colour}, origin, k.opacity)
		} else if piece.face != nil && origin.In(reach) {
			shift := math.Floor((at.X-whole)*shifts) / shifts
			p.stencil(p.glyphMask(placedGlyph{piece.glyph, fixed.Int26_6(size * 64), shift, p.place.cos, p.place.sin}), origin, k)
		}
	}
}

// glyphMask returns a glyph's mask, about its origin.
func (p *Painter) glyphMask(m placedGlyph) *image.Alpha {
	const mostKept = 8192
	if mask := p.masks[m]; mask != nil {
		return mask
	}
	if p.masks == nil || len(p.masks) > mostKept {
		p.masks = map[placedGlyph]*image.Alpha{}
	}
	segments, _ := m.face.LoadGlyph(&p.buffer, m.index, m.size, nil) // a glyph that cannot be read stays blank
	turned := placement{draw.Point{X: m.shift}, 1.0 / 64, m.cos, m.sin}
	var bounds image.Rectangle
	for _, segment := range segments {
		for _, argument := range segment.Args {
			at := turned.apply(float64(argument.X), float64(argument.Y))
			bounds = bounds.Union(image.Rect(-1, -1, 1, 1).Add(image.Pt(round(at.X), round(at.Y))))
		}
	}
	p.rasterizer.Reset(bounds.Dx(), bounds.Dy())
	for _, segment := range segments {
		var x, y [3]float32
		for i, argument := range segment.Args {
			at := turned.apply(float64(argument.X), float64(argument.Y))
			x[i], y[i] = float32(at.X)-float32(bounds.Min.X), float32(at.Y)-float32(bounds.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			p.rasterizer.ClosePath()
			p.rasterizer.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			p.rasterizer.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			p.rasterizer.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			p.rasterizer.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	mask := &image.Alpha{}
	if !bounds.Empty() {
		p.rasterizer.ClosePath()
		p.rasterize(mask)
		mask.Rect = bounds
	}
	p.masks[m] = mask
	return mask
}
