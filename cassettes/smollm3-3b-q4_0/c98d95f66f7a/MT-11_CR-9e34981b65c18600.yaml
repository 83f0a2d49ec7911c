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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        distance between the first and third post is two intervals. If Bram takes
        four minutes for two intervals, then each interval takes two minutes. For
        six posts, there are five intervals. Therefore, Bram takes 5 intervals * 2
        minutes per interval = 10 minutes. The answer is 3."}}],"created":1798217384,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":62,"prompt_tokens":1041,"total_tokens":1103,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-NhHs7CeA7SpkgU3vkSrF41r80inkkRAQ","timings":{"cache_n":964,"prompt_n":77,"prompt_ms":5880.021,"prompt_per_token_ms":76.36390909090909,"prompt_per_second":13.095191326697645,"predicted_n":62,"predicted_ms":11009.28,"predicted_per_token_ms":180.48000000000002,"predicted_per_second":5.540780141843971}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9e34981b65c1860079d34f991f63a4c76179d35c433c249e19e593a1c3e3af08
  repeat: 0
version: 1
