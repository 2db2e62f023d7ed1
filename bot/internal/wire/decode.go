package wire

import (
	"cmp"
	"errors"
	"fmt"

	"nimbot/commands/chat"

	"github.com/bwmarrin/discordgo"
)

// discordgo predates this permission.
const permissionUseExternalApps = 1 << 50

// Interaction is what the bot reads of one.
type Interaction struct {
	Ping bool // Discord is testing the HTTP endpoint, and nothing else is set

	Request         chat.Request // without Self, and with a CommandID only if it is a command
	Token           string
	Message         string // the id of the message that holds the control, if any
	UserInstallOnly bool   // the app is on the member's account, and not in the server

	// Unreadable means that a needed field is among the Mismatches. The member
	// can be answered, but the Request must not be acted on.
	Unreadable bool
	Mismatches []Mismatch
}

// interaction replaces discordgo's, which fails as a whole on one unexpected type.
type interaction struct {
	ID         field[snowflake]                 `json:"id"`
	Type       field[discordgo.InteractionType] `json:"type"`
	Token      field[string]                    `json:"token"`
	Locale     field[string]                    `json:"locale"`
	Context    field[interactionContext]        `json:"context"`
	GuildID    field[snowflake]                 `json:"guild_id"`
	Guild      field[identified]                `json:"guild"`
	ChannelID  field[snowflake]                 `json:"channel_id"`
	Channel    field[identified]                `json:"channel"`
	Installers field[installers]                `json:"authorizing_integration_owners"`
	User       field[user]                      `json:"user"` // outside a server
	Member     field[member]                    `json:"member"`
	Message    field[sourceMessage]             `json:"message"`
	Data       field[interactionData]           `json:"data"`
}

type identified struct {
	ID field[snowflake] `json:"id"`
}

// installers matter only by their presence.
type installers struct {
	Guild   field[snowflake] `json:"0"`
	Account field[snowflake] `json:"1"`
}

type user struct {
	ID         field[snowflake] `json:"id"`
	Username   field[string]    `json:"username"`
	GlobalName field[string]    `json:"global_name"`
	Bot        field[bool]      `json:"bot"`
}

type member struct {
	User        field[user]        `json:"user"`
	Nick        field[string]      `json:"nick"`
	Permissions field[permissions] `json:"permissions"`
}

type sourceMessage struct {
	ID    field[snowflake]              `json:"id"`
	Flags field[discordgo.MessageFlags] `json:"flags"`
}

var actions = map[discordgo.InteractionType]chat.Action{
	discordgo.InteractionApplicationCommand:             chat.Slash,
	discordgo.InteractionMessageComponent:               chat.Tap,
	discordgo.InteractionModalSubmit:                    chat.Submit,
	discordgo.InteractionApplicationCommandAutocomplete: chat.Autocomplete,
}

// Decode reads an interaction. It fails only if there is no way to answer it.
func Decode(data []byte) (Interaction, error) {
	var raw interaction
	if unmarshal(data, &raw) != nil {
		return Interaction{}, errors.New("not a JSON object")
	}
	var in Interaction
	kind := raw.Type.needed(&in, "type")
	if kind == discordgo.InteractionPing {
		return Interaction{Ping: true}, nil
	}
	req := &in.Request
	req.ID, in.Token = string(raw.ID.needed(&in, "id")), raw.Token.needed(&in, "token")
	if req.ID == "" || in.Token == "" {
		return Interaction{}, fmt.Errorf("no id or no token; fields of the wrong type: %v", in.Mismatches)
	}
	if made, err := discordgo.SnowflakeTimestamp(req.ID); err == nil {
		req.Time = made.UTC()
	}
	req.Locale = raw.Locale.optional(&in, "locale")
	in.readPlace(&raw)
	in.readUser(&raw)

	switch req.Action = actions[kind]; req.Action {
	case chat.Slash, chat.Autocomplete:
		in.readCommand(raw.Data.needed(&in, "data"))
	case chat.Tap, chat.Submit:
		in.readMessage(raw.Message)
		in.readControl(raw.Data.needed(&in, "data"))
	default:
		req.Action = chat.Slash // the kind that takes a plain apology
		in.require("type", "")
	}
	return in, nil
}

func (in *Interaction) readPlace(raw *interaction) {
	req := &in.Request
	req.Guild = string(cmp.Or(
		raw.GuildID.optional(in, "guild_id"), raw.Guild.optional(in, "guild").ID.optional(in, "guild.id")))
	if !raw.User.present { // a server's interaction must not pass for a DM's
		in.require("guild_id", req.Guild)
	}
	req.Channel = string(cmp.Or(
		raw.Channel.optional(in, "channel").ID.optional(in, "channel.id"), raw.ChannelID.optional(in, "channel_id")))
	in.require("channel.id", req.Channel)

	installers := raw.Installers.optional(in, "authorizing_integration_owners")
	in.UserInstallOnly = installers.Account.present && !installers.Guild.present
	req.Visiting = raw.Context.optional(in, "context") == chatContext || req.Guild != "" && in.UserInstallOnly
}

func (in *Interaction) readUser(raw *interaction) {
	req := &in.Request
	source, path, nick := raw.User, "user", ""
	if req.Guild != "" {
		m := raw.Member.needed(in, "member")
		source, path, nick = m.User, "member.user", m.Nick.optional(in, "member.nick")
		granted := m.Permissions.needed(in, "member.permissions")
		req.Moderator = granted.allow(discordgo.PermissionManageMessages)
		req.Manager = granted.allow(discordgo.PermissionManageServer)
		req.ForcedPrivate = in.UserInstallOnly && !granted.allow(permissionUseExternalApps)
	}
	u := source.needed(in, path)
	req.User = string(u.ID.needed(in, path+".id"))
	in.require(path+".id", req.User)
	req.Name = cmp.Or(nick, u.GlobalName.optional(in, path+".global_name"), u.Username.optional(in, path+".username"))
}

func (p permissions) allow(permission permissions) bool {
	return p&(permission|discordgo.PermissionAdministrator) != 0
}

func (in *Interaction) readMessage(source field[sourceMessage]) {
	if !source.present && in.Request.Action == chat.Submit { // a command opened the form
		return
	}
	m := source.needed(in, "message")
	in.Message = string(m.ID.needed(in, "message.id"))
	in.require("message.id", in.Message)
	in.Request.OnPrivate = m.Flags.needed(in, "message.flags")&discordgo.MessageFlagsEphemeral != 0
}

// MessageID finds the id in a message or in a callback's response. It is empty if there is none.
func MessageID(response []byte) string {
	var written struct {
		ID          field[snowflake] `json:"id"`
		Interaction field[struct {
			MessageID field[snowflake] `json:"response_message_id"`
		}] `json:"interaction"`
		Resource field[struct {
			Message field[identified] `json:"message"`
		}] `json:"resource"`
	}
	_ = unmarshal(response, &written) // what is not a JSON object has no id
	return string(cmp.Or(
		written.ID.value, written.Interaction.value.MessageID.value, written.Resource.value.Message.value.ID.value))
}
