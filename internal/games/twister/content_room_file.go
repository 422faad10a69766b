package twister

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

const (
	drawingLines = 2*roomSide + 1
	drawingWidth = 4*roomSide + 1
)

// A header's case does not matter; a drawing's does (ROOM-8, ROOM-10).
var header = sheet.Pattern(
	`^room\s+id=([a-z0-9-]{1,24})\s+pair=([1-9][0-9]{0,2})\s+turn=(cw|ccw)\s+set=([a-z0-9-]{1,24})\s+standing=([phu])$`)

// fault refuses the file for something on a line of the room, counted from its header (ROOM-12).
func (r *room) fault(offset int, code game.Code, format string, args ...any) *game.Error {
	err := r.source.file.Fault(r.source.line+offset, code, "room %s: %s [%s]", r.id, fmt.Sprintf(format, args...), code)
	err.Args["room"] = r.id
	return err
}

// atColumn adds the place in its line of the character at fault, from 0.
func atColumn(at int, err *game.Error) error {
	err.Args["column"] = at + 1
	return err
}

// readRooms reads each room of a file, and checks it on its own (ROOM-7).
func readRooms(file game.File) (rooms []room, err error) {
	lines := strings.Split(sheet.Plain(sheet.Decode([]byte(file.Text))), "\n")
	for i := range lines {
		lines[i] = strings.TrimRightFunc(lines[i], unicode.IsSpace)
	}
	for i := 0; i < len(lines); i++ {
		if lines[i] == "" || lines[i][0] == ';' {
			continue
		}
		r := room{source: source{file, i + 1}}
		if !r.readHeader(lines[i]) {
			return nil, file.Fault(i+1, "header",
				`%s is not a comment, nor a header such as "room id=5a pair=5 turn=cw set=mine standing=U" [header]`, game.Quote(lines[i]))
		}
		if err := r.readDrawing(lines[i+1:]); err != nil {
			return nil, err
		}
		r.derive()
		if err := r.check(); err != nil {
			return nil, err
		}
		rooms, i = append(rooms, r), i+drawingLines
	}
	if len(rooms) == 0 {
		return nil, file.Fault(0, "empty", "it holds no room [empty]")
	}
	return rooms, nil
}

func (r *room) readHeader(line string) bool {
	fields := header().FindStringSubmatch(sheet.Fold(line))
	if fields == nil {
		return false
	}
	pair, _ := strconv.Atoi(fields[2]) // the pattern admits only digits
	r.id, r.pair, r.arrow, r.set, r.standing = RoomID(fields[1]), PairNumber(pair), clockwise, SetID(fields[4]), Owned
	if fields[3] == "ccw" {
		r.arrow = anticlockwise
	}
	if r.source.file.House { // whatever an owner's header says, players are told that the room is an owner's
		r.standing = map[string]Standing{"p": Published, "h": House, "u": Owned}[fields[5]]
	}
	return true
}

func (r *room) readDrawing(lines []string) error {
	var drawing [drawingLines][]rune
	for i := range drawing {
		if i == len(lines) || i%2 == 0 && lines[i] == "" {
			return r.fault(0, "shape", "its drawing has fewer than %d lines", drawingLines)
		}
		line := []rune(lines[i])
		if len(line) > drawingWidth {
			return r.fault(i+1, "shape", "the line has %d characters, and a drawing is %d wide", len(line), drawingWidth)
		}
		drawing[i] = append(line, slices.Repeat([]rune{' '}, drawingWidth-len(line))...)
		for at := 0; i%2 == 0 && at < drawingWidth; at += 4 {
			if drawing[i][at] != '+' {
				return atColumn(at, r.fault(i+1, "shape", `character %d is a corner, and must be "+"`, at+1))
			}
		}
	}
	for i, line := range drawing {
		if err := r.readLine(i, line); err != nil {
			return err
		}
	}
	return nil
}

// readLine reads the edges and squares of one line of a drawing (ROOM-9).
func (r *room) readLine(i int, line []rune) error {
	row := i / 2
	for column := range roomSide + 1 {
		at := 4 * column
		if i%2 == 1 && !r.readEdge(cellAt(row, 0).edge(West)+Edge(column), string(line[at]), " ", "|", "#") {
			return atColumn(at, r.fault(i+1, "symbol", `character %d is %q, and an edge there is a space, "|" or "#"`,
				at+1, string(line[at])))
		}
		if column == roomSide {
			break
		}
		var ok bool
		text, wanted := string(line[at+1:at+4]), `an edge there is three spaces, "---" or "###"`
		if i%2 == 0 {
			ok = r.readEdge(Edge(cellAt(row, column)), text, "   ", "---", "###")
		} else {
			ok, wanted = r.readSquare(cellAt(row, column), text),
				"a square is one of . @ O C R M F P ~ ^ S L T A between spaces, or a bridge: =~= !~! =^= !^!"
		}
		if !ok {
			return atColumn(at+2, r.fault(i+1, "symbol", "characters %d to %d are %q, and %s", at+2, at+4, text, wanted))
		}
	}
	return nil
}

func (r *room) readEdge(e Edge, text, open, wall, gate string) bool {
	switch text {
	case wall:
		r.walls |= e.bit()
	case gate:
		r.gates |= e.bit()
	default:
		return text == open
	}
	return true
}

// squareSymbols holds the three characters that draw each terrain (ROOM-10, ROOM-11).
var squareSymbols = func() map[string]Terrain {
	symbols := map[string]Terrain{"=~=": WaterBridge, "!~!": WaterBridge, "=^=": LavaBridge, "!^!": LavaBridge}
	for i, row := range terrainRows {
		if symbol := row["symbol"]; symbol != "-" {
			symbols[" "+symbol+" "] = Terrain(i + 1)
		}
	}
	return symbols
}()

func (r *room) readSquare(c Cell, text string) bool {
	if r.terrain[c] = squareSymbols[text]; text[0] == '!' {
		r.upright |= c.bit()
	}
	return r.terrain[c] != noTerrain
}
