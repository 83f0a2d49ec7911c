call: router:route
