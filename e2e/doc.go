// Package e2e holds the end-to-end tests. They act as members of a Discord on
// loopback, against the real discordgo client and a real database, and where a
// process matters, against the built binary.
package e2e
