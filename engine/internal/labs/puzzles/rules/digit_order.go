package rules

// digitOrder sorts numbers of one digit by counting them. Its kinds are the values from −9 to 9.
type digitOrder struct{ tally }

func newDigitOrder(l *list) *digitOrder {
	const zero, values = 9, 19
	return &digitOrder{newTally(len(l.text), values, func(at int) int {
		switch {
		case !l.startsNumber(at):
			return uncounted
		case l.text[at] == '-':
			return zero - int(l.text[at+1]-'0')
		case l.text[at] == '+':
			return zero + int(l.text[at+1]-'0')
		}
		return zero + int(l.text[at]-'0')
	})}
}

func (o *digitOrder) keepUp(read, _ int) { o.reach(read) }

func (o *digitOrder) start(rank int) int {
	o.reach(o.length)
	kind := 0
	for ; rank >= o.total(kind); kind++ {
		rank -= o.total(kind)
	}
	return o.find(kind, rank)
}
