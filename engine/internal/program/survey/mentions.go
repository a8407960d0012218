package survey

import "github.com/stepgrid/stepgrid/engine/internal/program/inspect"

// A run tells what a number means by where it turns up next. If the first of each pair that leaves a
// queue is soon a grid's row, the queue holds places in that grid.

// Role is the way in which a touch mentions a value.
type Role int

// The roles. Index is followed by one for each deeper level, and Part by one for each later place in a tuple.
const (
	Index     Role = 0
	Item      Role = Levels
	Part      Role = Item + 1
	roleCount      = Part + MostParts
)

// MostParts is how many of a tuple's values are followed.
const MostParts = 5

// token is a scalar that can be compared.
type token struct {
	number int
	text   string
}

func tokenOf(value inspect.Value) token {
	switch value.Kind {
	case inspect.Integer:
		return token{number: value.Number}
	case inspect.Inline:
		return token{text: value.String()}
	case inspect.Reference:
		return token{value.Object.ID().Block, "#"}
	}
	return token{text: value.Text}
}

func keyAt(o inspect.Object, index int) token {
	if o.Shape() == inspect.Sequence {
		return token{number: index}
	}
	return tokenOf(o.Key(index))
}

// speaker is a variable's number and a role, in one.
type speaker int

type pairing struct{ from, to speaker }

type mention struct {
	token
	speaker
	credited uint64 // the speakers that it has voted for, by their lowest bits
}

type mentions struct {
	recent [16]mention
	count  int
	seen   int // touches, of which a long run's are sampled in bursts
	votes  map[pairing]int
}

func (v *Variable) speaker(role Role) speaker {
	return speaker(v.number*int(roleCount) + int(role) + 1)
}

func (s *Survey) mention(touch *inspect.Touch, place Place) {
	const always, period, burst = 8000, 8192, 256
	m := &s.mentions
	m.seen++
	if m.seen > always && m.seen%period > burst {
		return
	}
	if place.Level > 0 {
		m.add(place.Variable, Index, place.row)
	}
	if touch.Use == inspect.Reading || touch.Use == inspect.Writing || touch.Object.Shape() != inspect.Sequence {
		m.add(place.Variable, Index+Role(place.Level), tokenOf(touch.Key))
	}
	value := touch.Value
	switch {
	case place.Level > 0 && touch.Use == inspect.Pushing || place.Level == 0 && place.Pushes[1] > 0:
		// Building a graph's rows, or taking a whole one, says nothing of where their entries lead.
	case value.Kind == inspect.Inline || value.Kind == inspect.Reference && value.Object.Len() <= MostParts:
		for i := range min(value.Object.Len(), MostParts) {
			m.add(place.Variable, Part+Role(i), tokenOf(value.Object.At(i)))
		}
	case place.Level > 0 && touch.Index < MostParts && touch.Object.Len() <= MostParts && place.Pushes[place.Level] == 0:
		m.add(place.Variable, Part+Role(touch.Index), tokenOf(value))
		fallthrough
	default:
		m.add(place.Variable, Item, tokenOf(value))
	}
}

func (m *mentions) add(v *Variable, role Role, value token) {
	latest := mention{token: value, speaker: v.speaker(role)}
	v.mentions[role]++
	for i := range m.recent {
		if earlier := &m.recent[i]; earlier.token == value && earlier.speaker != latest.speaker && earlier.speaker != 0 {
			m.vote(earlier, latest.speaker)
			m.vote(&latest, earlier.speaker)
		}
	}
	m.recent[m.count%len(m.recent)] = latest
	m.count++
}

func (m *mentions) vote(from *mention, to speaker) {
	if bit := uint64(1) << (to % 64); from.credited&bit == 0 {
		from.credited |= bit
		m.votes[pairing{from.speaker, to}]++
	}
}

// Share is how many of the values that one variable mentions in a role are, at about that time, another's in its role.
func (s *Survey) Share(from *Variable, role Role, to *Variable, as Role) float64 {
	return float64(s.mentions.votes[pairing{from.speaker(role), to.speaker(as)}]) / float64(max(from.mentions[role], 1))
}
