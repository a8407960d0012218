package shrink

// dropIdle leaves out what does nothing: the marks of inlined calls, and a widening that is undone at once.
func dropIdle(code []instruction) (kept []instruction) {
	for _, in := range code {
		switch last := len(kept) - 1; {
		case in.op == opNop:
		case in.op == opWrap && last >= 0 && kept[last].op == opExtend:
			kept = kept[:last]
		default:
			kept = append(kept, in)
		}
	}
	return kept
}
