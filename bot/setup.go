package bot

import (
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"nimbot/commands"
)

// ErrWrongToken means that starting again can't help until the token is changed.
var ErrWrongToken = errors.New("DISCORD_TOKEN was rejected by Discord: open https://discord.com/developers/applications, " +
	"choose Reset Token on the application's Bot page and copy the new one (the client secret and the public key are not tokens)")

// application has fields that discordgo's lacks.
type application struct {
	ID          string `json:"id"`
	Bot         user   `json:"bot"`
	VerifyKey   string `json:"verify_key"`
	EndpointURL string `json:"interactions_endpoint_url"`
}

func (a application) botID() string { return cmp.Or(a.Bot.ID, a.ID) }

// Replies need no permission, but Discord's docs are unclear about edits with pictures.
func (a application) inviteLink() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d",
		a.ID, discordgo.PermissionEmbedLinks|discordgo.PermissionAttachFiles)
}

// setUp checks the token and the portal's settings, registers the command and
// prints the invite link.
func setUp(ctx context.Context, opts Options, api *api, spec commands.Spec, store Store) (application, error) {
	app, err := get[application](ctx, api, "/applications/@me")
	if failure(err).status == http.StatusUnauthorized {
		return app, ErrWrongToken
	} else if err != nil {
		return app, fmt.Errorf("reach Discord: %w", err)
	}

	switch overHTTP := opts.PublicKey != nil; {
	case !overHTTP && app.EndpointURL != "":
		opts.Logger.Warn("the application has an Interactions Endpoint URL, so the gateway will get no interactions: " +
			"clear it in the developer portal, or set DISCORD_PUBLIC_KEY and HTTP_ADDR")
	case overHTTP && app.VerifyKey != "" && app.VerifyKey != hex.EncodeToString(opts.PublicKey):
		opts.Logger.Warn("DISCORD_PUBLIC_KEY is not this application's key, so Discord's requests will be refused")
	case overHTTP && app.EndpointURL == "":
		opts.Logger.Info("set the application's Interactions Endpoint URL to the public address of /interactions")
	}

	if err := (registrar{opts, api, app, store}).register(ctx, spec); err != nil {
		return app, fmt.Errorf("register /%s: %w", spec.Name, err)
	}
	fmt.Fprintf(opts.Out, "Invite the bot to a server: %s\n", app.inviteLink())
	return app, nil
}

type registrar struct {
	Options
	api   *api
	app   application
	store Store
}

// register leaves members with one copy of the command where it safely can. A
// global one is never removed: other servers may be using it.
func (r registrar) register(ctx context.Context, spec commands.Spec) error {
	previous, err := r.store.CommandGuild(ctx)
	if err != nil {
		return err
	}
	err = r.overwrite(ctx, r.GuildID, []command{encodeCommand(spec, r.GuildID == "")})
	if r.GuildID != "" && noAccess(err) {
		return fmt.Errorf("the bot is not in the server that DISCORD_GUILD_ID names: check the id, or invite it first with %s", r.app.inviteLink())
	} else if err != nil {
		return err
	}
	r.Logger.Info("registered /"+spec.Name, "server", cmp.Or(r.GuildID, "all"))

	if r.GuildID != "" {
		if global, err := get[[]struct{}](ctx, r.api, r.path("")); err == nil && len(global) > 0 {
			r.Logger.Warn("a global /" + spec.Name + " is registered too, so this server's members will see two: unset DISCORD_GUILD_ID to keep only the global one")
		}
	}
	if previous == r.GuildID {
		return nil
	}
	if previous != "" {
		if err := r.overwrite(ctx, previous, []command{}); err != nil && !noAccess(err) {
			return fmt.Errorf("remove it from server %s: %w", previous, err)
		}
	}
	return r.store.SetCommandGuild(ctx, r.GuildID)
}

func (r registrar) overwrite(ctx context.Context, guild string, all []command) error {
	_, err := r.api.do(ctx, call{method: http.MethodPut, path: r.path(guild), body: jsonBody(all), until: time.Now().Add(setUpWindow)})
	return err
}

func (r registrar) path(guild string) string {
	if guild == "" {
		return "/applications/" + r.app.ID + "/commands"
	}
	return "/applications/" + r.app.ID + "/guilds/" + guild + "/commands"
}

func noAccess(err error) bool {
	status := failure(err).status
	return status == http.StatusForbidden || status == http.StatusNotFound
}
