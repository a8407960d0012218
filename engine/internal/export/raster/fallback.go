package raster

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"unicode"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// A Fallback draws a text that our fonts lack, so many pixels to the em. The picture lies about the
// text's start on the baseline. It is nil if the fallback lacks a letter too.
type Fallback = func(text string, size float64, bold bool, ink color.RGBA) (picture *image.NRGBA, advance float64)

type fallbackText struct {
	text string
	size float64
	bold bool
	ink  color.RGBA
}

type fallbackImage struct {
	picture *image.NRGBA
	advance float64
}

// A piece of a line is one letter of our own fonts, or a stretch that the fallback draws.
type piece struct {
	glyph
	fallback string
}

// pieces cuts a line up. A stretch goes to the fallback whole, since emoji and many scripts join their letters.
func (p *Painter) pieces(s string, style draw.Font) (pieces []piece) {
	const measuredAt = 64
	for letters := composed(s); len(letters) > 0; {
		foreign := p.foreign(letters, style)
		stretch := letters[:max(foreign, 1)]
		var drawn fallbackImage
		if p.Fallback != nil && foreign > 0 {
			drawn = p.drawFallback(fallbackText{text: string(stretch), size: measuredAt, bold: style&draw.Bold != 0})
		}
		letters = letters[len(stretch):]
		if drawn.picture != nil {
			pieces = append(pieces, piece{glyph{advance: drawn.advance / measuredAt}, string(stretch)})
			continue
		}
		for _, r := range stretch {
			g := p.glyph(r, style)
			if g.lacking() {
				p.lacking[r] = true
			}
			pieces = append(pieces, piece{glyph: g})
		}
	}
	return pieces
}

// foreign counts the letters at the start that our fonts lack, with the marks that join them.
func (p *Painter) foreign(letters []rune, style draw.Font) int {
	const asEmoji, joiner = 0xfe0f, 0x200d
	for i, r := range letters {
		isEmoji := i+1 < len(letters) && letters[i+1] == asEmoji
		joins := i > 0 && (unicode.In(r, unicode.Cf, unicode.Mn) || letters[i-1] == joiner)
		if !isEmoji && !joins && !p.glyph(r, style).lacking() {
			return i
		}
	}
	return len(letters)
}

func (p *Painter) drawFallback(l fallbackText) fallbackImage {
	drawn, known := p.fallbackCache[l]
	if !known {
		drawn.picture, drawn.advance = p.Fallback(l.text, l.size, l.bold, l.ink)
		p.fallbackCache[l] = drawn
	}
	return drawn
}

// paste draws the fallback's picture of a text upright, with its start at origin.
func (p *Painter) paste(l fallbackText, origin image.Point, opacity uint32) {
	picture := p.drawFallback(l).picture
	if picture == nil {
		return
	}
	area := picture.Rect.Add(origin).Intersect(p.clip)
	fade := image.NewUniform(color.Alpha{uint8(opacity)})
	imagedraw.DrawMask(p.target, area, picture, area.Min.Sub(origin), fade, image.Point{}, imagedraw.Over)
}
