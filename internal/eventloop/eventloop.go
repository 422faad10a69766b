// Package eventloop fits Go into the one thread of a browser's worker.
//
// Go in WebAssembly is never preempted. Until every goroutine is blocked, the worker receives no request and hears nothing
// from its storage. So whatever may compute for long calls [Yield] at each turn of its loop.
package eventloop
