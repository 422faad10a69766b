package eventloop

import "syscall/js"

// Await blocks until a promise settles, and returns its value or its error. A function that JavaScript has called must
// not use it, since the event loop waits for that function to return.
func Await(promise js.Value) (result js.Value, fulfilled bool) {
	settled := make(chan struct{})
	handler := func(isFulfilled bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			result, fulfilled = args[0], isFulfilled
			close(settled)
			return nil
		})
	}
	onValue, onError := handler(true), handler(false)
	defer onValue.Release()
	defer onError.Release()
	promise.Call("then", onValue, onError)
	<-settled
	return result, fulfilled
}

// Promise runs work in a goroutine, and returns a promise of its result.
func Promise(work func() any) js.Value {
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() { args[0].Invoke(work()) }()
		return nil
	})
	defer executor.Release()
	return js.Global().Get("Promise").New(executor)
}

var uint8Array = js.Global().Get("Uint8Array")

// BytesToJS copies bytes into a new Uint8Array.
func BytesToJS(data []byte) js.Value {
	array := uint8Array.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// BytesFromJS copies the bytes of a Uint8Array.
func BytesFromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
