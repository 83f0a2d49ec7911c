interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lamp
      posts stand at equal gaps along a straight road. Walking steadily, Bram takes
      four minutes from the first post to the third. How long does he take from the
      first post to the sixth?\nChoices: 0 = Eight minutes.; 1 = Six minutes.; 2 =
      Twelve minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the time between posts is not constant. Choice 1 fails, because
        the time between the first and third post is four minutes, not six. An extra
        post would take the same amount of time as the previous interval. Choice 2
        fails, because the time between the first and third post is four minutes,
        not twelve. The time between the first and sixth post is three times the time
        between the first and third post. The answer is 3"}}],"created":1798274307,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":97,"prompt_tokens":1364,"total_tokens":1461,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-PpGtxc0WvB77JO3CTtD3Giw8Vg74cO4A","timings":{"cache_n":1287,"prompt_n":77,"prompt_ms":3460.251,"prompt_per_token_ms":44.93832467532468,"prompt_per_second":22.252720973131716,"predicted_n":97,"predicted_ms":52384.602,"predicted_per_token_ms":545.6729375,"predicted_per_second":1.8325995871840357}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 83a6ca49f32daac4b6a75a4200727f27ae9a879fb9b39807c00830b04c9ce0c7
  repeat: 0
version: 1
