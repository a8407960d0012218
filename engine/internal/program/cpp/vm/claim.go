//go:build !js

package vm

// Where the system takes memory back, machines need not take turns.

func evictLarge() {}

func (m *Machine) claim(capacities) {}
