import Wheelhouse.App

// A request whose refusal has no place of its own, and goes to the window's banner.
Request {
    onStateChanged: {
        if (problem !== "")
            Runtime.failed(problem);
    }
}
