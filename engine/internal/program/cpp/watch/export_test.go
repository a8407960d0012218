package watch

func (r *Run) Evict() { r.evict() }
