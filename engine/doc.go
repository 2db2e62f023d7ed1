// Package engine holds the rules of Nim and its variants, plays them perfectly
// and says why. It uses the standard library only.
//
// [Rules] say which moves are legal, and a [Game] follows one contest through
// them. A [Solver] hands out the [Strategy] for a board, which judges, plays
// and explains every position that the board can lead to.
//
// Heaps are numbered from 1 and keep their numbers when emptied. A position is
// lost when whoever moves now loses against best play (a P position), and a
// winning move is one that leads to a lost position.
package engine
