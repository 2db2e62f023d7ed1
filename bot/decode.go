package bot

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"nimbot/commands"
)

// interaction is the little of an interaction that the bot reads. discordgo's
// type decodes every control of the tapped message, several times over, and
// its accessors panic on an unexpected shape.
type interaction struct {
	ID      string                    `json:"id"`
	Type    discordgo.InteractionType `json:"type"`
	Token   string                    `json:"token"`
	Guild   string                    `json:"guild_id"`
	Channel string                    `json:"channel_id"`
	User    user                      `json:"user"` // in a DM
	Member  struct {
		User        user   `json:"user"`
		Permissions string `json:"permissions"`
	} `json:"member"`
	Message *struct {
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data struct {
		Options  []option `json:"options"`
		Resolved struct {
			Users map[string]user `json:"users"`
		} `json:"resolved"`
		Control string   `json:"custom_id"`
		Values  []string `json:"values"`
		Rows    []struct {
			Inputs []struct {
				Value string `json:"value"`
			} `json:"components"`
		} `json:"components"`
	} `json:"data"`
}

type user struct {
	ID  string `json:"id"`
	Bot bool   `json:"bot"`
}

type option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   scalar                                 `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []option                               `json:"options"`
}

// scalar is a JSON string, number or boolean, as text.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}

var actions = map[discordgo.InteractionType]commands.Action{
	discordgo.InteractionApplicationCommand:             commands.Slash,
	discordgo.InteractionMessageComponent:               commands.Tap,
	discordgo.InteractionModalSubmit:                    commands.Submit,
	discordgo.InteractionApplicationCommandAutocomplete: commands.Autocomplete,
}

// decode returns a ping, or an interaction that can be answered.
func decode(data []byte) (*interaction, error) {
	in := new(interaction)
	if err := json.Unmarshal(data, in); err != nil {
		return nil, err
	}
	if in.Guild != "" || in.User.ID == "" {
		in.User = in.Member.User
	}
	switch {
	case in.Type == discordgo.InteractionPing:
	case actions[in.Type] == 0:
		return nil, fmt.Errorf("unknown type %d", in.Type)
	case in.ID == "" || in.Token == "" || in.User.ID == "":
		return nil, errors.New("no id, token or user")
	}
	return in, nil
}

func (in *interaction) request(self string) commands.Request {
	permissions, _ := strconv.ParseUint(in.Member.Permissions, 10, 64) // a DM has none
	req := commands.Request{
		ID:        in.ID,
		Action:    actions[in.Type],
		Guild:     in.Guild,
		Channel:   in.Channel,
		User:      in.User.ID,
		Moderator: permissions&(discordgo.PermissionManageMessages|discordgo.PermissionAdministrator) != 0,
		Self:      self,
		Control:   in.Data.Control,
		OnPrivate: in.Message != nil && in.Message.Flags&discordgo.MessageFlagsEphemeral != 0,
	}
	switch data := &in.Data; {
	case len(data.Values) > 0:
		req.Value = data.Values[0]
	case len(data.Rows) > 0 && len(data.Rows[0].Inputs) > 0:
		req.Value = data.Rows[0].Inputs[0].Value
	case len(data.Options) > 0:
		req.Command = data.Options[0].Name
		for _, o := range data.Options[0].Options {
			value := string(o.Value)
			if o.Focused {
				req.Value = value
			}
			isBot := o.Type == discordgo.ApplicationCommandOptionUser && data.Resolved.Users[value].Bot
			req.Options = append(req.Options, commands.Option{Name: o.Name, Value: value, IsBot: isBot})
		}
	}
	return req
}
