package layout

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// WithTable is the shot with a table under its picture: names on the left, and figures on the right.
func (s Shot) WithTable(table lab.Widget) Shot {
	const rowHeight, padding, columnWidth = 20, 8, 64
	picture := noBand.around(s.List).cut(s.List)
	rows := append([][]lab.Item{table.Items}, table.Rows...)
	area := draw.Rect{Y: picture.H, W: picture.W, H: float64(len(rows))*rowHeight + 2*padding}
	whole := draw.NewList(picture.W, area.Y+area.H, picture.Pixel)
	whole.Ops = append(whole.Ops, picture.Ops...)
	whole.Rect(area, 0, draw.Fill(draw.Panel))
	for i, row := range rows {
		for j, cell := range row {
			at := draw.Point{X: margin, Y: area.Y + padding + (float64(i)+0.5)*rowHeight}
			t := draw.Type{Size: 13, Role: draw.Ink}
			if j > 0 {
				at.X = area.W - margin - float64(len(row)-1-j)*min(columnWidth, area.W/6)
				t.Align = draw.Right
			}
			switch {
			case i == 0:
				t.Size, t.Role = smallType.Size, smallType.Role
			case cell.Tone == lab.Current:
				t.Role, t.Font = draw.Accent, draw.Bold
			case cell.Tone == lab.Passed:
				t.Font = draw.Bold
			}
			whole.Text(at, cell.Label.In(s.Lang), t)
		}
	}
	frame := *s.Frame
	frame.List = whole
	s.Frame = &frame
	return s
}
