package bot

import (
	"github.com/bwmarrin/discordgo"

	"nimbot/commands"
)

const pictureName = "nim.png"

// callback is an interaction's first answer.
type callback[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data T                                 `json:"data,omitzero"`
}

// message is always the whole of a message. Its slices are never nil, because
// Discord keeps the old controls and picture when it is sent null.
type message struct {
	Content     string                 `json:"content"`
	Components  []component            `json:"components"`
	Attachments []attachment           `json:"attachments"`
	Mentions    mentions               `json:"allowed_mentions"`
	Flags       discordgo.MessageFlags `json:"flags,omitempty"`

	png []byte
}

// attachment stands in for discordgo's, which has no alt text.
type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type mentions struct {
	Parse [0]string `json:"parse"`
	Users []string  `json:"users,omitempty"`
}

// component is a row, a button, a menu or a text input.
type component struct {
	Type        discordgo.ComponentType `json:"type"`
	ID          string                  `json:"custom_id,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Style       uint                    `json:"style,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []menuOption            `json:"options,omitempty"`
	Components  []component             `json:"components,omitempty"`
}

type menuOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
}

type modal struct {
	ID         string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

type suggestions struct {
	Choices []choice `json:"choices"`
}

type deferral struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

var buttonStyles = map[commands.Tone]discordgo.ButtonStyle{
	commands.Plain:   discordgo.SecondaryButton,
	commands.Primary: discordgo.PrimaryButton,
	commands.Success: discordgo.SuccessButton,
	commands.Danger:  discordgo.DangerButton,
}

func flags(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

func encodeMessage(m commands.Message) message {
	encoded := message{
		Content:     m.Text,
		Components:  make([]component, len(m.Rows)),
		Attachments: []attachment{},
		Mentions:    mentions{Users: m.Ping},
		Flags:       flags(m.Private),
	}
	for i, r := range m.Rows {
		encoded.Components[i] = encodeRow(r)
	}
	if m.Picture != nil {
		encoded.Attachments = []attachment{{"0", pictureName, m.Picture.Alt}}
		encoded.png = m.Picture.PNG
	}
	return encoded
}

func encodeRow(r commands.Row) component {
	if menu := r.Menu; menu != nil {
		options := make([]menuOption, len(menu.Choices))
		for i, c := range menu.Choices {
			options[i] = menuOption(c)
		}
		return row(component{Type: discordgo.SelectMenuComponent, ID: menu.ID, Placeholder: menu.Placeholder, Options: options})
	}
	buttons := make([]component, len(r.Buttons))
	for i, b := range r.Buttons {
		buttons[i] = component{Type: discordgo.ButtonComponent, ID: b.ID, Label: b.Label, Style: uint(buttonStyles[b.Tone]), Disabled: b.Disabled}
	}
	return row(buttons...)
}

func encodeForm(f commands.Form) modal {
	input := component{Type: discordgo.TextInputComponent, ID: "value", Label: f.Label, Style: uint(discordgo.TextInputShort), Placeholder: f.Placeholder}
	return modal{f.ID, f.Title, []component{row(input)}}
}

func row(components ...component) component {
	return component{Type: discordgo.ActionsRowComponent, Components: components}
}
