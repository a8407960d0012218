package table

// Language is one that a table can be written in.
type Language uint8

// The languages, in the order of Languages.
const (
	C Language = iota
	CSharp
	Go
	Python
)

// Languages has each one's name and the ending of its files, and all that differs in their source.
// In a text, $ is the number's type, and @ the dimensions.
var Languages = [...]struct {
	Name, Ending string
	types        [5]string // by size
	head, tail   string    // of the file
	shape, end   string    // of the table
	counts       string
	comment      string
	signature    string
	bodies       [len(ReprNames)]string // Short and Char have Int's
}{
	C: {
		Name:      "C",
		Ending:    "c",
		types:     [5]string{1: "signed char", 2: "short", 4: "int"},
		comment:   " // ",
		head:      "typedef struct { $ x, y; } Point;\n\n",
		shape:     "const $ Shape@ = {",
		end:       "};\n",
		signature: "Point GetBlock(int brick, int rot, int i) {",
		bodies: [...]string{
			Int: `
  return Shape[brick][rot][i];
}`,
			Nibble: `
  int b = Shape[brick][rot][i];
  Point p = {((b >> 4) ^ 8) - 8,
             ((b & 15) ^ 8) - 8};
  return p;
}`,
			Counted: `
  rot %= Shape[brick].count;
  return Shape[brick].at[rot][i];
}`,
			NoPivot: `
  Point pivot = {0, 0};
  if (i == 0) return pivot;
  return Shape[brick][rot][i - 1];
}`,
			Bitmap: `
  Point p = {0, 0};
  for (int y = 0; y < NN; y++)
    for (int x = 0; x < NN; x++)
      if (Shape[brick][rot][y][x] && i-- >= 0)
        p.x = x - OX, p.y = y - OY;
  return p;
}`,
			Computed: `
  Point p = Shape[brick][i];
  while (rot-- > 0) {
    Point turned = {p.y, -p.x};
    p = turned;
  }
  return p;
}`,
		},
	},
	CSharp: {
		Name:      "C#",
		Ending:    "cs",
		types:     [5]string{1: "sbyte", 2: "short", 4: "int"},
		comment:   " // ",
		head:      "static class Bricks {\n",
		shape:     "static readonly $[,] Shape = {",
		counts:    "static readonly int[] Count = {@};\n",
		end:       "};\n",
		tail:      "}\n",
		signature: "public static (int x, int y) GetBlock(int brick, int rot, int i) {",
		bodies: [...]string{
			Int: `
  return (Shape[brick, rot, i, 0],
          Shape[brick, rot, i, 1]);
}`,
			Nibble: `
  int b = Shape[brick, rot, i];
  return (((b >> 4) ^ 8) - 8,
          ((b & 15) ^ 8) - 8);
}`,
			Counted: `
  rot %= Count[brick];
  return (Shape[brick, rot, i, 0],
          Shape[brick, rot, i, 1]);
}`,
			NoPivot: `
  if (i == 0) return (0, 0);
  return (Shape[brick, rot, i - 1, 0],
          Shape[brick, rot, i - 1, 1]);
}`,
			Bitmap: `
  var p = (0, 0);
  for (int y = 0; y < NN; y++)
    for (int x = 0; x < NN; x++)
      if (Shape[brick, rot, y, x] != 0 && i-- >= 0)
        p = (x - OX, y - OY);
  return p;
}`,
			Computed: `
  int x = Shape[brick, i, 0], y = Shape[brick, i, 1];
  while (rot-- > 0) {
    int oldX = x;
    x = y; y = -oldX;
  }
  return (x, y);
}`,
		},
	},
	Go: {
		Name:      "Go",
		Ending:    "go",
		types:     [5]string{1: "int8", 2: "int16", 4: "int32"},
		comment:   " // ",
		head:      "package main\n\n",
		shape:     "var Shape = @${",
		counts:    "var Count = [...]int32{@}\n",
		end:       "}\n",
		signature: "func GetBlock(brick, rot, i int) (x, y int) {",
		bodies: [...]string{
			Int: `
  p := Shape[brick][rot][i]
  return int(p[0]), int(p[1])
}`,
			Nibble: `
  b := int(Shape[brick][rot][i])
  return (b>>4 ^ 8) - 8, (b&15 ^ 8) - 8
}`,
			Counted: `
  p := Shape[brick][rot%int(Count[brick])][i]
  return int(p[0]), int(p[1])
}`,
			NoPivot: `
  if i == 0 {
    return 0, 0
  }
  p := Shape[brick][rot][i-1]
  return int(p[0]), int(p[1])
}`,
			Bitmap: `
  for c := 0; c < NC && i >= 0; c++ {
    if Shape[brick][rot][c/NN][c%NN] != 0 {
      x, y, i = c%NN-OX, c/NN-OY, i-1
    }
  }
  return x, y
}`,
			Computed: `
  p := Shape[brick][i]
  for ; rot > 0; rot-- {
    p[0], p[1] = p[1], -p[0]
  }
  return int(p[0]), int(p[1])
}`,
		},
	},
	Python: {
		Name:      "Python",
		Ending:    "py",
		comment:   "  # ",
		shape:     "SHAPE = [",
		counts:    "COUNT = [@]\n",
		end:       "]\n",
		signature: "def get_block(brick, rot, i):",
		bodies: [...]string{
			Int: `
    return SHAPE[brick][rot][i]`,
			Nibble: `
    b = SHAPE[brick][rot][i]
    return (b >> 4 ^ 8) - 8, (b & 15 ^ 8) - 8`,
			Counted: `
    return SHAPE[brick][rot % COUNT[brick]][i]`,
			NoPivot: `
    if i == 0:
        return 0, 0
    return SHAPE[brick][rot][i - 1]`,
			Bitmap: `
    rows = SHAPE[brick][rot]
    blocks = [(x - OX, y - OY)
              for y in range(NN) for x in range(NN)
              if rows[y][x]]
    return blocks[min(i, len(blocks) - 1)]`,
			Computed: `
    x, y = SHAPE[brick][i]
    for _ in range(rot):
        x, y = y, -x
    return x, y`,
		},
	},
}

// holes stand in a bitmap's decoder for the pivot's x and y, the side and the number of cells.
const holes = "OX OY NN NC"
