interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Yusuf
      kept his back to the finish from the first second of the race to the last, and
      so did everyone that he beat. None of them found this odd. Why?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nYusuf
        was a professional runner, and everyone knew he was the fastest in the race.
        Therefore, it was expected that he would win, and everyone kept their backs
        to the finish line, as it was a common practice for competitors to do so."}}],"created":1798612789,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":52,"prompt_tokens":121,"total_tokens":173,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-ZryDyYjMIWmV3ibZb1qzjbCuSFr1Ah0k","timings":{"cache_n":74,"prompt_n":47,"prompt_ms":6311.845,"prompt_per_token_ms":134.2945744680851,"prompt_per_second":7.446317202022546,"predicted_n":52,"predicted_ms":8989.696,"predicted_per_token_ms":176.26854901960783,"predicted_per_second":5.673161806583893}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e44aa8669ef881185e58e2544ee85b0b5524c3399d212a40eccae7668e39f561
  latency: 15.329
  list_price: null
  repeat: 0
version: 1
