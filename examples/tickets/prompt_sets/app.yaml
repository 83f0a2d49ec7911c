description: The app's own function, with its parsing.
call: app.router:route
