// Package terminal is the play, solve and positions commands: the same engine
// and tables as on Discord, with no token and no database.
package terminal

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/mattn/go-isatty"

	"nimbot/engine"
)

// Console is where a command reads and writes.
type Console struct {
	In  io.Reader
	Out io.Writer
}

// ruleFlags are the flags that every command shares.
type ruleFlags struct {
	Variant string  `default:"classic" placeholder:"NAME" help:"One of: ${variants}."`
	Misere  bool    `short:"m" help:"The last move loses."`
	Max     decimal `short:"u" placeholder:"M" help:"Take at most M counters from a heap in one move; 0 for no limit."`
}

// decimal is a number in base ten. A plain int flag would read 010 as 8.
type decimal int

func (d *decimal) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil {
		return fmt.Errorf("%q is not a whole number", text)
	}
	*d = decimal(n)
	return nil
}

func (f ruleFlags) rules() (engine.Rules, error) {
	v, err := engine.FindVariant(f.Variant)
	if err != nil {
		return engine.Rules{}, err
	}
	r := engine.Rules{Variant: v, Misere: f.Misere, Max: int(f.Max)}
	return r, r.Validate()
}

// VariantNames lists the variants, for the ${variants} of the help text.
func VariantNames() string {
	var names []string
	for _, v := range engine.Variants() {
		names = append(names, v.Name())
	}
	return strings.Join(names, ", ")
}

func (c Console) typed() bool {
	f, ok := c.In.(*os.File)
	return ok && isTerminal(f)
}

func (c Console) showsColour() bool {
	f, ok := c.Out.(*os.File)
	return ok && isTerminal(f) && os.Getenv("NO_COLOR") == ""
}

func isTerminal(f *os.File) bool {
	return isatty.IsTerminal(f.Fd()) || isatty.IsCygwinTerminal(f.Fd())
}
