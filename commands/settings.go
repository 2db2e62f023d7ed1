package commands

import (
	"context"
	"time"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/internal/locale"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// eachStartersLanguage is the value of the language option that unsets it.
const eachStartersLanguage = "auto"

var languageOption = call.Option{
	Name:        "language",
	Description: phrase.New("The language of public messages. With `auto`, it is that of whoever starts each one"),
	Choices:     languageChoices(),
}

// languageChoices name each language in itself, so that its speakers can find it in any menu.
func languageChoices() []call.Choice {
	choices := []call.Choice{{Value: eachStartersLanguage, Label: phrase.New("auto ## no fixed language")}}
	for _, tag := range locale.Tags() {
		choices = append(choices, call.Choice{Value: tag, Label: phrase.Verbatim(locale.OwnName(tag))})
	}
	return choices
}

var settingsCommand = call.Command{
	Name:        "settings",
	Description: phrase.New("Server managers: keep the bot quiet, or set its language or time zone"),
	Purpose:     call.SettingsAndHelp,
	Options: []call.Option{
		{
			Name:        "private",
			Description: phrase.New("Make solo games, explanations, rules and puzzles private"),
			Type:        chat.Boolean,
		},
		{Name: "pings", Description: phrase.New("Let challenges and nudges notify members"), Type: chat.Boolean},
		languageOption,
		timezoneOption,
	},
	Run:     settings,
	Suggest: suggestZones,
}

func settings(ctx context.Context, c *call.Call) (ui.Response, error) {
	switch {
	case !c.InInstalledServer():
		return ui.Response{}, phrase.Refuse("Settings belong to a server that has added me. Use this command there.")
	case !c.Manager:
		return ui.Response{}, phrase.Refuse("You need the Manage Server permission to see or change the settings. " +
			"Ask someone who has it.")
	case len(c.Options.Given) == 0:
		return ui.PrivateReply(describeSettings(c.Server, c.Now)), nil
	}
	change, err := readSettings(c)
	if err != nil {
		return ui.Response{}, err
	}
	if err := c.Store.ChangeServer(ctx, c.ID, c.Guild, change); err != nil {
		return ui.Response{}, err
	}
	server, err := c.Store.Server(ctx, c.Guild) // with whatever another manager has changed meanwhile
	return ui.PrivateReply(describeSettings(server, c.Now)), err
}

func readSettings(c *call.Call) (sessions.ServerChange, error) {
	var change sessions.ServerChange
	if c.Options.Has("private") {
		change.Private = new(c.Options.Flag("private"))
	}
	if c.Options.Has("pings") {
		change.NoPings = new(!c.Options.Flag("pings"))
	}
	if c.Options.Has("language") {
		language, err := c.Options.Choice(languageOption)
		if err != nil {
			return sessions.ServerChange{}, err
		}
		if language == eachStartersLanguage {
			language = ""
		}
		change.Language = &language
	}
	if c.Options.Has(timezoneOption.Name) {
		zone, err := readZone(c.Options.Text(timezoneOption.Name))
		if err != nil {
			return sessions.ServerChange{}, err
		}
		change.Timezone = &zone
	}
	return change, nil
}

func describeSettings(server sessions.Server, now time.Time) phrase.Phrase {
	private := phrase.New("`private:false` Games, explanations, rules and puzzles are public " +
		"unless a member asks otherwise.")
	if server.Private {
		private = phrase.New("`private:true` Solo games, explanations, rules and puzzles are private. " +
			"Only moderators can post them for everyone.")
	}
	pings := phrase.New("`pings:true` Challenges and nudges notify the member that they name.")
	if server.NoPings {
		pings = phrase.New("`pings:false` Challenges and nudges notify nobody.")
	}
	language := phrase.New("`language:auto` A public message is in the language of whoever started it.")
	if server.Language != "" {
		language = phrase.New("`language:{tag}` New public messages are in this language. "+
			"A game that has already begun keeps its own.", phrase.Text("tag", server.Language))
	}
	return phrase.Lines(
		ui.Bold(phrase.New("Settings of this server")),
		ui.Bullet(private), ui.Bullet(pings), ui.Bullet(language), ui.Bullet(describeZone(server.Zone, now)),
		ui.Small(phrase.New("To change a setting, type it after the command, as in `/nim settings private:true`.")),
		ui.Small(phrase.New("To allow me in some channels only, "+
			"open Server Settings, then Integrations, and choose me.")))
}
