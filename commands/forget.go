package commands

import "context"

const forgetVerb verb = "forget"

var forgetCommand = command{
	Spec:     Spec{Name: "forget", Description: "Delete everything that is stored about you"},
	run:      askToForget,
	controls: map[verb]handler{forgetVerb: forget},
}

func askToForget(context.Context, *call) (Reply, error) {
	return whisper(
		"Delete your games, results, votes and puzzle answers, in every server and in DMs? This can't be undone. "+
			"Your running games end. Your opponents keep their own results, without your id.",
		buttons(control{verb: forgetVerb}.button("Delete my data", Danger), control{verb: keepVerb}.button("Cancel", Plain)),
	), nil
}

func forget(ctx context.Context, c *call) (Reply, error) {
	text := "Done. Nothing about you is stored any more. Messages already in Discord stay until someone deletes them."
	return c.privately(Message{Text: text}), c.store.Forget(ctx, c.ID, c.User)
}
