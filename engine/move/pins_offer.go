package move

import (
	"slices"

	"nimbot/internal/phrase"
)

// pinPath stands in a path where a heap's number would. Then come how many pins are picked, and the first of them.
const pinPath = 0

const mostPinButtons = 3 * rowButtons

// offerPins has a control for each pin and, where two may be picked, for each two that stand side by side.
func offerPins(p Position) Offer {
	var singles, pairs []PinRange
	for _, heap := range p.standingPins() {
		for pin := heap.First; pin <= heap.Last; pin++ {
			singles = append(singles, PinRange{pin, pin})
			if heap.rule == OneOrTwoPins && pin < heap.Last {
				pairs = append(pairs, PinRange{pin, pin + 1})
			}
		}
	}
	var offer Offer
	if len(singles)+len(pairs) > mostPinButtons {
		offer.addPinMenus(phrase.New("Knock down one pin"), singles)
		offer.addPinMenus(phrase.New("Knock down two pins"), pairs)
		return offer
	}
	for _, pins := range slices.Concat(singles, pairs) {
		path := []int{pinPath, pins.Len(), pins.First}
		offer.Buttons = append(offer.Buttons, Choice{Label: pins.shortLabel(), Path: path})
	}
	return offer
}

func (o *Offer) addPinMenus(label phrase.Phrase, choices []PinRange) {
	for some := range slices.Chunk(choices, menuOptions) {
		menu := Menu{Label: label, Path: []int{pinPath, some[0].Len()}}
		if len(choices) > menuOptions {
			menu.Label = phrase.Join(" · ", label, phrase.Verbatim(between(some[0].First, some[len(some)-1].Last)))
		}
		for _, pins := range some {
			menu.Options = append(menu.Options, Option{Label: pins.label(), Value: pins.First})
		}
		o.Menus = append(o.Menus, menu)
	}
}

// offerWithPins serves a board where some heaps are pins. If others are not, a button leads to the pins.
func offerWithPins(p Position, legal Moves, path []int) Offer {
	others := slices.DeleteFunc(slices.Clone(legal), func(s Span) bool { return s.pins.rule != NoPins })
	if len(others) == 0 || p.PicksPins(path) {
		return offerPins(p)
	}
	if len(followPath(others, path).onward) > 0 && len(path) > 0 {
		return offerHeaps(p, others, path, offerRows)
	}
	offer := offerHeaps(p, others, nil, offerRows-1)
	offer.Buttons = append(offer.Buttons, Choice{Label: phrase.New("Knock down pins"), Path: []int{pinPath}})
	return offer
}

// PicksPins reports whether a path is for [Position.FollowPins].
func (p Position) PicksPins(path []int) bool {
	return p.HasPins() && len(path) > 0 && path[0] == pinPath
}

// FollowPins reads a path that picks pins. The move is zero if more numbers must follow.
func (p Position) FollowPins(path []int) (Move, error) {
	switch {
	case len(path) < 3:
		return Move{}, nil
	case path[1] == 2:
		return p.KnockDown([]int{path[2], path[2] + 1})
	}
	return p.KnockDown(path[2:3])
}
