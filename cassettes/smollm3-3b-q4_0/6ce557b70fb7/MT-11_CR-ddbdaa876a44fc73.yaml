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
        0 fails, because the time between posts is constant. Choice 1 fails, because
        the distance between the first and sixth post is three times the distance
        between the first and third post. Choice 2 fails, because the time between
        the first and third post is two intervals, and the time between the first
        and sixth post is five intervals. The correct answer is not listed, so the
        answer is 3. The answer is 3"}}],"created":1798219761,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":90,"prompt_tokens":1371,"total_tokens":1461,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-nMuSzzosPzglbRTg0vhw4ZMTqNxMZDSY","timings":{"cache_n":1294,"prompt_n":77,"prompt_ms":5823.769,"prompt_per_token_ms":75.63336363636364,"prompt_per_second":13.221678263681133,"predicted_n":90,"predicted_ms":19559.006,"predicted_per_token_ms":219.76411235955058,"predicted_per_second":4.55033348831735}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ddbdaa876a44fc730a05a5590d12fc93a0d1d414880d0ba003673d27fd9402c6
  repeat: 0
version: 1
