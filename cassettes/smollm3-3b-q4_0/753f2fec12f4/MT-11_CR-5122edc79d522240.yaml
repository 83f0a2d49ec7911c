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
        the time between the first and third post is not the same as the time between
        the first and sixth post. The time between the first and third post is four
        minutes, which is two intervals. The time between the first and sixth post
        is five intervals. If the time between each post is the same, the total time
        would be 5 * 4 = 20 minutes. No choice says that. The answer is 3"}}],"created":1798210511,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":107,"prompt_tokens":1344,"total_tokens":1451,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-83KThou8XNlJPwtfEgDyITiSnPUBCv5g","timings":{"cache_n":1267,"prompt_n":77,"prompt_ms":5116.573,"prompt_per_token_ms":66.449,"prompt_per_second":15.049135427169709,"predicted_n":107,"predicted_ms":18666.484,"predicted_per_token_ms":176.09890566037737,"predicted_per_second":5.678626997992766}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5122edc79d5222407abd4b6d7ddc49d20905aba1b1b53f3f9a32d98ce8770fc2
  repeat: 0
version: 1
