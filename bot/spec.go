package bot

import (
	"github.com/bwmarrin/discordgo"

	"nimbot/commands"
)

// Where a command can be used.
const (
	guildContext = 0
	botDMContext = 1
)

// command stands in for discordgo's, which predates contexts.
type command struct {
	Type        discordgo.ApplicationCommandType `json:"type"`
	Name        string                           `json:"name"`
	Description string                           `json:"description"`
	Options     []optionSpec                     `json:"options,omitempty"`
	Contexts    []int                            `json:"contexts,omitempty"`
}

type optionSpec struct {
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Name         string                                 `json:"name"`
	Description  string                                 `json:"description"`
	Required     bool                                   `json:"required,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
	Choices      []choice                               `json:"choices,omitempty"`
	Min          *int                                   `json:"min_value,omitempty"`
	Max          *int                                   `json:"max_value,omitempty"`
	Options      []optionSpec                           `json:"options,omitempty"`
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

var optionTypes = map[commands.OptionType]discordgo.ApplicationCommandOptionType{
	commands.Text:    discordgo.ApplicationCommandOptionString,
	commands.Integer: discordgo.ApplicationCommandOptionInteger,
	commands.Boolean: discordgo.ApplicationCommandOptionBoolean,
	commands.User:    discordgo.ApplicationCommandOptionUser,
}

func encodeCommand(spec commands.Spec, global bool) command {
	c := command{Type: discordgo.ChatApplicationCommand, Name: spec.Name, Description: spec.Description}
	if global {
		c.Contexts = []int{guildContext, botDMContext}
	}
	for _, sub := range spec.Subcommands {
		s := optionSpec{Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub.Name, Description: sub.Description}
		for _, o := range sub.Options {
			s.Options = append(s.Options, encodeOption(o))
		}
		c.Options = append(c.Options, s)
	}
	return c
}

func encodeOption(o commands.OptionSpec) optionSpec {
	s := optionSpec{
		Type: optionTypes[o.Type], Name: o.Name, Description: o.Description,
		Required: o.Required, Autocomplete: o.Autocomplete, Choices: encodeChoices(o.Choices),
	}
	if o.Max > 0 {
		s.Min, s.Max = &o.Min, &o.Max
	}
	return s
}

func encodeChoices(choices []commands.Choice) []choice {
	encoded := make([]choice, len(choices))
	for i, c := range choices {
		encoded[i] = choice{c.Label, c.Value}
	}
	return encoded
}
